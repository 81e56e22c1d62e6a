import StoryboxDesign
import StoryboxLayout
import StoryboxSystem
import StoryboxViews

extension NibBuilder {
    func fill(table view: inout ViewNode, from table: NibObject) throws(Diagnostic) {
        for slot in ["tableHeaderView", "tableFooterView"] {
            guard let object = table.child(slot) else { continue }
            var edge = try self.view(object)
            (edge.placement.slot, edge.limits.height.fixed) = (slot, object.savedFrame?.height)
            view.children.append(edge)
        }
        let rowHeight = table.number("rowHeight").flatMap { $0 > 0 ? $0 : nil }
        for (index, section) in table.list("sections").enumerated() {
            if index > 0 { view.children.append(ViewNode(Instruction(), name: "sectionBreak")) }
            for (name, slot) in [("headerTitle", "sectionHeader"), ("footerTitle", "sectionFooter")] {
                guard let title = section[name] ?? section.child(name)?.plainText else { continue }
                var edge = ViewNode(HeaderFooterView(title: text(title, key: "\(section.id).\(name)")), name: slot)
                edge.source = section.location
                view.children.append(edge)
            }
            for cell in section.list("cells") {
                let height = cell.number("rowHeight").map { $0 > 0 ? $0 : nil } ?? rowHeight
                view.children.append(try self.view(cell).with { $0.limits.height.fixed = height })
            }
        }
        let prototypes = table.list("prototypes")
        guard !prototypes.isEmpty else { return }
        let caption = DisplayText("Rows from the app, such as", isPlaceholder: true)
        view.children.append(ViewNode(HeaderFooterView(title: caption), name: "sectionHeader"))
        for prototype in prototypes {
            var cell = try self.view(prototype)
            let height = prototype.savedFrame?.height ?? rowHeight ?? 44
            if rowHeight == nil { keepHeight(height, of: &cell) } else { cell.limits.height.fixed = height }
            view.children.append(cell)
        }
    }

    func fill(cell view: inout ViewNode, from object: NibObject) throws(Diagnostic) {
        guard let contentView = object.child("contentView") else { return }
        let subviews = contentView.list("subviews")
        // In a cell of a built-in style, the saved subviews are UIKit's own.
        for name in ["textLabel", "detailTextLabel", "imageView"] {
            guard let part = subviews.first(where: { $0.id == object[name] }) else { continue }
            // UIKit aligns them itself, and turns them for right-to-left.
            let keepsAlignment = part["textAlignment"] == "center"
            copyProperties(
                of: part, to: &view, as: { $0 != "textAlignment" || keepsAlignment ? "\(name).\($0)" : nil },
                localizing: { "\(part.id).\($0)" })
        }
        if let configuration = object.child("contentConfiguration") {
            if configuration["secondaryText"]?.isEmpty == false {
                view.set("style", to: .choice("subtitleTableViewCell"))
            }
            let names = ["text": "textLabel.text", "secondaryText": "detailTextLabel.text", "image": "imageView.image"]
            copyProperties(
                of: configuration, to: &view, as: { names[$0] },
                localizing: { "\(object.id).contentConfiguration.\($0)" })
        }
        guard object["textLabel"] == nil, object.child("contentConfiguration") == nil, var cell = view.kind as? CellView
        else { return }
        var content = try self.view(contentView)
        content.placement.slot = "contentView"
        content.children = content.children.map(roundedAsInCell)
        let isAlone = log.depth == 1 && document.file.fileExtension == "xib"
        var margins = era.cellMargins(aloneAt: isAlone ? object.savedFrame?.width : nil)
        cell.accessoryWidth = era.accessoryWidth(cell.accessory, margin: margins.left)
        if cell.accessory != .none { margins.right = Margins.standard.right }
        let own = content.margins.resolved(in: context.traits.direction)
        if !contentView.hasOwnMargins || content.margins.preserveSuperview {
            content.margins = Margins(own.atLeast(margins))
        }
        // A cell whose constraints do not decide its height has the standard one.
        content.placement.constraints.append(
            ViewConstraint(
                Anchor(.container, .height), plus: era.rowHeight, priority: Priority.fitting + 1, at: object.location))
        (view.kind, view.children) = (cell, [content])
    }

    /// In a cell, Xcode rounds the height of a one-line label of a fixed size up to whole points.
    private func roundedAsInCell(_ view: ViewNode) -> ViewNode {
        guard var label = view.kind as? LabelView, label.numberOfLines ?? 1 == 1, var font = label.font,
            case .fixed = font.sizing
        else { return view }
        let height = font.resolved(at: .l).lineHeight
        font.lineHeightMultiple *= height.rounded(.up) / height
        label.font = font
        return view.with { $0.kind = label }
    }

    func fill(collection view: inout ViewNode, from object: NibObject) throws(Diagnostic) {
        let flow = object.child("collectionViewLayout")
        if let flow { copyProperties(of: flow, to: &view, as: { "collectionViewLayout.\($0)" }) }
        let item = flow?.child("itemSize")?.size ?? Size(width: 50, height: 50)
        // With an estimate, each item has its own size.
        for (name, length) in [
            ("itemWidth", item.width), ("itemHeight", item.height), ("estimatedItemWidth", item.width),
        ] {
            view.set("collectionViewLayout.\(name)", to: .number(length))
        }
        let (header, footer) = (object.child("sectionHeaderView"), object.child("sectionFooterView"))
        for prototype in [header].compactMap({ $0 }) + object.list("cells") + [footer].compactMap({ $0 }) {
            view.children.append(
                try self.view(prototype).with { $0.limits.fix(fitted(prototype.savedFrame?.size ?? item)) })
        }
    }
}
