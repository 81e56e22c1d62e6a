/// What the page of changes has besides the site's own stylesheet.
enum DiffAssets {
    static let style: String = """

        nav small { display: block; color: var(--muted); font-size: 12px; line-height: 1.3; }
        nav a, nav small { overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
        nav a:hover { background: var(--wash); }
        main { max-width: 1480px; }
        .story .eyebrow { margin: 0; font-size: 13px; }
        .tag.added { color: var(--literal); }
        .tag.removed { color: #e5484d; }
        summary { margin-top: 12px; color: var(--muted); cursor: pointer; font-size: 14px; }
        .words { margin: 0; padding: 12px 16px; border-bottom: 1px solid var(--rule); }
        .words .title { gap: 6px; }
        .words ul { margin: 8px 0 0; padding-left: 18px; font: 12.5px/1.7 var(--mono); }
        .compared { display: flex; gap: 1px; background: var(--rule); }
        .compared figure {
          flex: 1 1 0; flex-direction: column; align-items: center; min-height: 120px; padding: 0 16px 24px;
          background: var(--backdrop);
        }
        .compared figcaption {
          position: static; display: flex; align-items: center; align-self: stretch; gap: 10px; height: 44px;
          font-weight: 600; opacity: 0.8; white-space: nowrap;
        }
        .overlay input { flex: 1; min-width: 0; padding: 0; border: 0; accent-color: #4f6bff; }
        .overlay button {
          padding: 2px 9px; border: 1px solid #8886; border-radius: 7px; background: none; color: inherit;
          cursor: pointer; font: inherit;
        }
        .overlay [aria-pressed="true"] { border-color: #4f6bff; background: #4f6bff; color: #fff; }
        .stage { position: relative; flex: none; max-width: 100%; background: var(--backdrop); isolation: isolate; }
        .stage.screen { overflow: hidden; border-radius: 20px; box-shadow: 0 0 0 1px #8885, 0 8px 28px #0002; }
        .stage > * { position: absolute; }
        .stage i { border-radius: 2px; outline: 1.5px solid #ff2d8a; outline-offset: 2px; }
        .stage img + img { opacity: var(--mix, 0.5); }
        .difference img + img { opacity: 1; mix-blend-mode: difference; }
        @media (max-width: 900px) { .compared { flex-direction: column; } .compared figure { flex: none; } }

        """

    static let script: String = """
        "use strict";
        for (const caption of document.querySelectorAll(".overlay")) {
          const figure = caption.parentNode;
          const [slider, button] = caption.children;
          const showDifference = (isOn) => button.setAttribute("aria-pressed", figure.classList.toggle("difference", isOn));
          button.addEventListener("click", () => showDifference(!figure.classList.contains("difference")));
          slider.addEventListener("input", () => {
            figure.style.setProperty("--mix", slider.value / 100);
            showDifference(false);
          });
        }

        """
}
