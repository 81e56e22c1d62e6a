import StoryboxDesign
import StoryboxHighlighting
import StoryboxStory
import StoryboxSupport

/// A component's description and args, then each story's pictures beside its source.
struct ComponentPage {
    let component: SiteComponent
    let sheets: [StorySheet]

    /// Args that every story has. They are listed once, at the top of the page.
    private var sharedArgs: [StoryArg] {
        (sheets.first?.args ?? []).filter { arg in sheets.allSatisfy { $0.args.contains(arg) } }
    }

    func html(in siteMap: SiteMap) -> String {
        let description = component.description
        let shared = sharedArgs
        let stories = sheets.map { sheet in
            let doc = sheet.entry.story.doc
            let ownArgs = sheet.args.filter { !shared.contains($0) }
            return section(for: sheet, doc: doc == description ? nil : doc, args: ownArgs)
        }
        return siteMap.page(
            showing: component,
            """
            <p class="eyebrow">\(component.group)</p><h1>\(component.name)</h1>
            \(paragraph(description))\(table(of: shared))\(stories)
            """)
    }

    private func section(for sheet: StorySheet, doc: String?, args: [StoryArg]) -> HTML {
        let story = sheet.entry.story
        let anchor = sheet.entry.anchor
        let tags = story.tags.map { tag -> HTML in "<span class=\"tag\">\(tag)</span>" }
        let switches = sheet.panels.map { panel -> HTML in
            "<a href=\"#\(anchor)/\(panel.anchor)\" data-variant=\"\(panel.anchor)\">\(panel.variant)</a>"
        }
        let figures = sheet.panels.enumerated().map { index, panel in figure(for: panel, isShown: index == 0) }
        return """
            <section class="story" id="\(anchor)">
            <div class="title"><h2><a href="#\(anchor)">\(story.name)</a></h2>\(tags)</div>
            \(paragraph(doc))\(table(of: args))
            <div class="sheet"><div class="bar"><div class="switches" role="group" aria-label="Variants">\(switches)</div>
            <button type="button" aria-pressed="false">Box drawing</button></div>
            <div class="panes">\(figures)\(sheet.source.map { listing(of: $0, in: story) })</div></div>
            \(list(of: sheet.unknowns))</section>

            """
    }

    private func list(of unknowns: [UnknownUse]) -> HTML? {
        guard !unknowns.isEmpty else { return nil }
        let items = unknowns.map { unknown -> HTML in
            let place = "\(unknown.location.file):\(unknown.location.line)"
            return "<li><code>\(unknown.name)</code> <small>\(place)</small><br>\(unknown.reason)</li>"
        }
        return "<details class=\"unknowns\"><summary>\(unknowns.tally)</summary><ul>\(items)</ul></details>\n"
    }

    private func paragraph(_ text: String?) -> HTML? {
        text.map { "<p class=\"lead\" dir=\"auto\">\($0)</p>" }
    }

    private func figure(for panel: StorySheet.Panel, isShown: Bool) -> HTML {
        let hidden: HTML = isShown ? "" : " hidden"
        let screen: HTML = panel.picture?.isScreen == true ? " data-screen" : ""
        let attributes: HTML = "data-variant=\"\(panel.anchor)\"\(hidden)\(screen)"
        guard let picture = panel.picture else {
            let errors = panel.errors.map { error -> HTML in "<p class=\"error\">\(error.description)</p>" }
            return "<figure \(attributes)>\(errors)</figure>\n"
        }
        return """
            <figure \(attributes) \(picture.backdropAttributes)>\(picture.svg)<pre tabindex="0">
            \(picture.cells)</pre>
            <figcaption>\(picture.size.width.compact) × \(picture.size.height.compact) pt</figcaption></figure>

            """
    }

    private func listing(of source: String, in story: Story) -> HTML {
        let location = story.location
        let lines = source.withoutLicenceHeader.split(omittingEmptySubsequences: false, whereSeparator: \.isNewline)
        let margin = lines.first?.prefix(while: \.isWhitespace).count ?? 0
        let outdented = lines.map { $0.dropFirst(min(margin, $0.prefix(while: \.isWhitespace).count)) }
        let code = zip(lines, story.source.language.highlight(outdented)).map { line, highlighted -> HTML in
            let indent = line.prefix(while: \.isWhitespace).count
            let runs = highlighted.map { run -> HTML in
                run.role == .plain ? "\(run.text)" : "<span class=\"\(run.role.rawValue)\">\(run.text)</span>"
            }
            // A line that wraps goes on four columns in from its own indent. The cap keeps room for the text.
            let hang = String(max(0, indent - margin).clamped(from: 0, to: 16) + 4)
            return "<span style=\"--hang:\(hang)ch\">\(runs)\n</span>"
        }
        return """
            <div class="source"><p>\(location.file):\(String(location.line))</p>\
            <pre tabindex="0"><code>\(code)</code></pre></div>
            """
    }

    private func table(of args: [StoryArg]) -> HTML? {
        guard !args.isEmpty else { return nil }
        let rows = args.map { arg -> HTML in
            let range = arg.range.map { "\($0.lowerBound.compact) to \($0.upperBound.compact)" }
            let values = range ?? arg.options.joined(separator: ", ")
            let kind = values.isEmpty ? arg.kind.rawValue : "\(arg.kind.rawValue): \(values)"
            return "<tr><td><code>\(arg.name)</code></td><td>\(kind)</td><td><code>\(arg.defaultValue)</code></td></tr>"
        }
        return "<table><tr><th>Arg</th><th>Kind</th><th>Default</th></tr>\(rows)</table>"
    }
}
