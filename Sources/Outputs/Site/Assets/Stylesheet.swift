/// The look of the site, in light and dark and at any width.
enum Stylesheet {
    static let file = "site.css"

    static let text = """
        :root {
          color-scheme: light dark;
          --page: #fafafc; --raised: #fff; --sunken: #f2f3f7; --rule: #e1e3ea; --ink: #191b23; --muted: #5f6578;
          --accent: #3b4fd8; --wash: #e9ecfd; --literal: #17713c; --keyword: #a62c8c; --attribute: #8a5200;
          --mono: ui-monospace, Menlo, "DejaVu Sans Mono", Consolas, monospace;
        }
        @media (prefers-color-scheme: dark) {
          :root {
            --page: #12131a; --raised: #1b1d26; --sunken: #161820; --rule: #2e3140; --ink: #e6e8f0; --muted: #9ba1b8;
            --accent: #8fb0ff; --wash: #252c48; --literal: #a6da95; --keyword: #f0a0dc; --attribute: #f5c98a;
          }
        }
        * { box-sizing: border-box; scrollbar-width: thin; }
        [hidden] { display: none !important; }
        :focus-visible { outline: 2px solid var(--accent); outline-offset: -2px; }
        html { scroll-padding-top: 76px; }
        body {
          display: grid; grid-template-columns: 232px minmax(0, 1fr); margin: 0; overflow-wrap: anywhere;
          background: var(--page); color: var(--ink);
          font: 15px/1.55 -apple-system, BlinkMacSystemFont, Inter, "Segoe UI", Roboto, Helvetica, Arial, sans-serif;
        }
        a { color: inherit; text-decoration: none; }
        a:hover { color: var(--accent); }
        h1 { margin: 0; font-size: 36px; line-height: 1.15; letter-spacing: -0.025em; }
        h2 { margin: 0; font-size: 20px; letter-spacing: -0.01em; }
        code, pre, kbd { font: 12.5px/1.65 var(--mono); }
        .lead { max-width: 68ch; margin: 8px 0 0; color: var(--muted); font-size: 16px; }
        .eyebrow { margin: 0 0 4px; color: var(--accent); font-weight: 600; }
        .skip { position: fixed; top: -60px; left: 8px; z-index: 2; padding: 8px 14px; background: var(--raised); }
        .skip:focus { top: 8px; }

        header {
          position: sticky; top: 0; z-index: 1; grid-column: 1 / -1; display: flex; align-items: center; gap: 16px;
          height: 56px; padding: 0 24px; border-bottom: 1px solid var(--rule); background: var(--raised);
        }
        .brand { flex: 1; overflow: hidden; font-weight: 700; text-overflow: ellipsis; white-space: nowrap; }
        .brand::before {
          content: ""; display: inline-block; width: 20px; height: 20px; margin-right: 10px; vertical-align: -4px;
          border-radius: 6px; background: linear-gradient(135deg, #4f6bff, #c45bd6);
        }
        form { position: relative; width: min(320px, 50%); }
        input {
          width: 100%; padding: 5px 32px 5px 12px; border: 1px solid var(--rule); border-radius: 9px;
          background: var(--sunken); color: inherit; font: inherit; font-size: 16px;
        }
        kbd { position: absolute; top: 8px; right: 13px; color: var(--muted); }
        nav {
          position: sticky; top: 56px; height: calc(100vh - 56px); padding: 4px 14px 24px; overflow-y: auto;
          border-right: 1px solid var(--rule); font-size: 14px;
        }
        nav p, th { color: var(--muted); font-size: 11px; font-weight: 700; letter-spacing: 0.06em; text-transform: uppercase; }
        nav p { margin: 20px 10px 4px; }
        nav a { display: block; padding: 4px 10px; border-radius: 7px; }
        nav [aria-current] { background: var(--wash); color: var(--accent); font-weight: 600; }
        main { width: 100%; max-width: 1280px; margin: 0 auto; padding: 40px 44px 96px; }

        .group, .story { margin-top: 40px; }
        .cards { display: grid; grid-template-columns: repeat(auto-fill, minmax(240px, 1fr)); gap: 18px; margin-top: 14px; }
        .card, .sheet { overflow: hidden; border: 1px solid var(--rule); border-radius: 14px; background: var(--raised); }
        .card:hover, .card:focus-within { border-color: var(--accent); }
        .card > a { display: block; }
        .cover { display: flex; height: 150px; padding: 18px; overflow: hidden; border-bottom: 1px solid var(--rule); }
        svg { flex: none; max-width: 100%; height: auto; margin: auto; }
        .card h3 { margin: 12px 16px 6px; font-size: 16px; }
        .card ul { display: flex; flex-wrap: wrap; gap: 6px; margin: 0; padding: 0 16px 16px; list-style: none; }
        .card li a, .tag {
          display: block; padding: 2px 9px; border-radius: 7px; background: var(--sunken); color: var(--muted);
          font-size: 13px;
        }
        .card li a:hover, .tag { background: var(--wash); color: var(--accent); }

        table { width: 100%; max-width: 720px; margin-top: 20px; border-collapse: collapse; table-layout: fixed; }
        th, td { padding: 7px 12px 7px 0; border-bottom: 1px solid var(--rule); text-align: left; }
        .title { display: flex; flex-wrap: wrap; align-items: center; gap: 10px; }
        .sheet { margin-top: 14px; }
        .bar, .switches { display: flex; flex-wrap: wrap; gap: 2px; }
        .bar { justify-content: space-between; padding: 7px; border-bottom: 1px solid var(--rule); }
        .bar a, .bar button {
          padding: 4px 11px; border: 0; border-radius: 8px; background: none; color: var(--muted); cursor: pointer;
          font: inherit; font-size: 13px; font-weight: 600;
        }
        .bar a:hover, .bar button:hover { color: var(--accent); }
        .bar [aria-current="true"], .bar [aria-pressed="true"] { background: var(--wash); color: var(--accent); }
        .panes { display: flex; }
        figure {
          position: relative; display: flex; flex: 1 1 50%; min-width: 0; min-height: 160px; margin: 0;
          padding: 36px 24px;
        }
        [data-appearance="light"] { color: #191b23; }
        [data-appearance="dark"] { color: #e6e8f0; }
        [data-screen] svg { border-radius: 24px; box-shadow: 0 0 0 1px #8885, 0 8px 28px #0002; }
        figcaption { position: absolute; right: 12px; bottom: 8px; font-size: 12px; opacity: 0.65; }
        figure pre { display: none; margin: auto; overflow-x: auto; line-height: 1.17; }
        .cells figure pre { display: block; }
        .cells svg { display: none; }
        .error { margin: auto; color: #e5484d; }
        .unknowns { margin-top: 10px; color: var(--muted); font-size: 14px; overflow-wrap: anywhere; }
        .unknowns summary { cursor: pointer; }
        .unknowns li { max-width: 720px; margin-bottom: 8px; }
        .source {
          display: flex; flex: 1 1 50%; flex-direction: column; min-width: 0; border-left: 1px solid var(--rule);
          background: var(--sunken);
        }
        .source p { margin: 12px 18px 0; color: var(--muted); font-size: 12px; }
        .source pre { flex: 1; max-height: 860px; margin: 0; padding: 8px 18px 16px; overflow: auto; tab-size: 2; }
        .source code > span { display: block; padding-left: var(--hang); text-indent: calc(-1 * var(--hang)); }
        .source code { white-space: pre-wrap; }
        .punctuation, .comment { color: var(--muted); }
        .comment { font-style: italic; }
        .name { color: var(--accent); }
        .attribute { color: var(--attribute); }
        .keyword { color: var(--keyword); }
        .literal { color: var(--literal); }

        @media (max-width: 1100px) {
          .panes { display: block; }
          .source { border-top: 1px solid var(--rule); border-left: 0; }
        }
        @media (max-width: 720px) {
          body { display: block; }
          nav, kbd { display: none; }
          header { padding: 0 16px; }
          main { padding: 24px 16px 64px; }
          h1 { font-size: 28px; }
          figure { padding-inline: 12px; }
          .bar { justify-content: start; }
          .switches { display: contents; }
          .bar a, .bar button { padding: 8px 10px; }
        }

        """
}
