import StoryboxDesign
import StoryboxLayout
import StoryboxSystem
import StoryboxViews

extension NibBuilder {
    /// Adds what a control keeps in elements of its own: states, segments and items.
    func fill(control view: inout ViewNode, from object: NibObject) throws(Diagnostic) {
        switch object.tag {
        case "label":
            allowShrinking(&view, as: object)
        case "button":
            fill(button: &view, from: object)
        case "imageView":
            let symbolFont = object.child("preferredSymbolConfiguration")?.child("fontDescription").flatMap(font)
            view.set("symbolFont", to: symbolFont.map(PropertyValue.font))
            let name = document.outlets[object.id] ?? object["userLabel"] ?? "image"
            if (view.kind as? ImageView)?.image == nil { view.set("image", to: .image(.missing(name: name))) }
        case "segmentedControl":
            view.children = object.list("segments").enumerated().map { index, segment in
                var node = ViewNode(Segment(), name: "segment")
                copyProperties(of: segment, to: &node, localizing: { _ in "\(object.id).segmentTitles[\(index)]" })
                return node
            }
        case "navigationBar":
            try show(object.list("items").last, in: &view)
        case "toolbar", "tabBar":
            for item in object.list("items") { view.children.append(try barItem(item)) }
        default:
            break
        }
    }

    /// Puts a navigation item's title and buttons in a bar.
    func show(_ item: NibObject?, in bar: inout ViewNode) throws(Diagnostic) {
        guard let item else { return }
        bar.set("title", to: item["title"].map { .text(text($0, key: "\(item.id).title")) })
        func items(_ side: String) -> [NibObject] {
            [item.child("\(side)BarButtonItem")].compactMap { $0 } + item.list("\(side)BarButtonItems")
        }
        for button in items("left") { bar.children.append(try barItem(button)) }
        bar.children.append(.flexibleSpace)
        for button in items("right").reversed() { bar.children.append(try barItem(button)) }
    }

    func barItem(_ item: NibObject) throws(Diagnostic) -> ViewNode {
        guard let custom = item.child("customView") else { return node(for: item, kind: BarItem()) }
        return try view(custom).with { $0.limits.fix(custom.savedFrame?.size ?? .zero) }
    }

    private func allowShrinking(_ view: inout ViewNode, as object: NibObject) {
        guard var label = view.kind as? LabelView, object.flag("adjustsFontSizeToFit") != false else { return }
        let size = (label.font ?? .system(17)).resolved(at: context.traits.textSize).size
        label.minimumScaleFactor = label.minimumScaleFactor ?? object.number("minimumFontSize").map { $0 / size }
        view.kind = label
    }

    private func fill(button view: inout ViewNode, from object: NibObject) {
        view.set("title", to: .text(DisplayText()))
        copyProperties(of: object, to: &view, as: { $0 == "lineBreakMode" ? "titleLabel.lineBreakMode" : nil })
        if object["lineBreakMode"]?.hasSuffix("Wrap") == true { view.set("titleLabel.numberOfLines", to: .number(0)) }
        for state in object.keyedChildren where state.tag == "state" {
            func name(_ property: String) -> String {
                (state.key ?? "") + property.capitalizingFirst
            }
            copyProperties(of: state, to: &view, as: name, localizing: { "\(object.id).\(name($0))" })
        }
        if let configuration = object.child("configuration") {
            view.set("configuration", to: .choice(configuration["style"] ?? "plain"))
            let own = ["title": "title", "image": "image", "titleFontDescription": "font"]
            copyProperties(
                of: configuration, to: &view, as: { own[$0] ?? "configuration.\($0)" },
                localizing: { "\(object.id).configuration.\($0)" })
            if let background = configuration.child("background") { copyProperties(of: background, to: &view) }
        }
        // A button that is only an image has no title, not even an empty one.
        guard var button = view.kind as? ButtonView, button.normal.title?.isEmpty == true else { return }
        if button.normal.image != nil || ![.customButton, .systemButton].contains(button.style) {
            button.normal.title = nil
        }
        view.kind = button
    }
}
