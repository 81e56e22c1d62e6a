import StoryboxDesign

extension SiteMap {
    /// A whole document: the frame that every page shares, around its own content.
    func page(showing current: SiteComponent?, _ content: HTML) -> String {
        let heading = current.map { "\($0.name) · \(title)" } ?? title
        let search: HTML = """

            <form action="\(Site.indexFile)" role="search"><input id="_search" name="q" type="search" \
            placeholder="Search" aria-label="Search the stories" autocomplete="off"><kbd>/</kbd></form>
            """
        let lists = groups.map { links(to: $0.members, under: $0.key, current: current) }
        let frame = PageFrame(
            title: heading, brand: title, tools: search, navigationLabel: "Components", navigation: "\(lists)")
        return frame.document(around: content)
    }

    private func links(to components: [SiteComponent], under group: String, current: SiteComponent?) -> HTML {
        let links = components.map { component -> HTML in
            let mark: HTML = component.file == current?.file ? " aria-current=\"page\"" : ""
            return "<a href=\"\(component.file)\"\(mark)>\(component.name)</a>"
        }
        return "<p>\(group)</p>\(links)\n"
    }
}

extension Picture {
    /// HTML attributes that give the element around a picture the same background as the picture.
    var backdropAttributes: HTML { "data-appearance=\"\(appearance.rawValue)\" style=\"background:\(backdrop.hex)\"" }
}
