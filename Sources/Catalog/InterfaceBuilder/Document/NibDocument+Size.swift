import StoryboxSystem

extension NibDocument {
    /// Whether an object's views, with those that its container views show, pass the limit. It builds none of them.
    /// What is circular, too deep or in another file counts as nothing: building it says what is wrong.
    func hasTooManyViews(in id: String) -> Bool {
        let links = segues.filter { !$0.isTransition }.map { ($0.source["id"] ?? "", $0.destination) }
        guard !links.isEmpty || objects.count > Limits.views else { return false }
        let shown = Dictionary(links) { first, _ in first }
        var sizes: [String: Int] = [:]

        func size(of id: String, depth: Int) -> Int {
            if let known = sizes[id] { return known }
            guard depth <= Limits.nesting else { return 0 }
            sizes[id] = 0
            var (total, pending) = (0, objects[id].map { [$0] } ?? [])
            while total <= Limits.views, let element = pending.popLast() {
                let children = element.elements
                if element.name == "subviews" { total += children.count }
                if let inner = element["id"].flatMap({ shown[$0] }) { total += size(of: inner, depth: depth + 1) }
                pending += children
            }
            sizes[id] = min(total, Limits.views + 1)
            return min(total, Limits.views + 1)
        }
        return size(of: id, depth: 0) > Limits.views
    }
}
