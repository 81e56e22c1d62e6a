/// What every page has around its own content.
struct PageFrame {
    /// What the browser's tab shows.
    let title: String
    /// The name at the top, which links to the first page.
    let brand: String
    /// What follows the name at the top.
    var tools: HTML = ""
    /// What a screen reader calls the list of links.
    let navigationLabel: String
    let navigation: HTML

    /// A whole document.
    func document(around content: HTML) -> String {
        let document: HTML = """
            <!doctype html>
            <html lang="en">
            <head>
            <meta charset="utf-8">
            <meta name="viewport" content="width=device-width, initial-scale=1">
            <title>\(title)</title>
            <link rel="icon" href="data:,">
            <link rel="stylesheet" href="\(Stylesheet.file)">
            <script src="\(Script.file)" defer></script>
            </head>
            <body>
            <a class="skip" href="#_content">Skip to the content</a>
            <header><a class="brand" href="\(Site.indexFile)">\(brand)</a>\(tools)</header>
            <nav aria-label="\(navigationLabel)">\(navigation)</nav>
            <main id="_content">\(content)</main>
            </body>
            </html>

            """
        return document.markup
    }
}
