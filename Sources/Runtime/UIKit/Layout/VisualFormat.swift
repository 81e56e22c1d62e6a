import StoryboxDesign
import StoryboxLayout
import StoryboxSupport

/// Reads Auto Layout's visual format language, as in `H:|-[icon(24)]-(>=8@750)-[title]|`.
package struct VisualFormat {
    /// A constraint that the format asks for.
    package struct Rule {
        package let first: ObjectAnchor
        package let relation: LengthPin.Relation
        package let second: ObjectAnchor?
        package let constant: Double
        package let priority: Double
    }

    /// What stands between two commas in brackets: `>=8@750`.
    private struct Predicate {
        var relation: LengthPin.Relation = .equal
        var constant: Double = 0
        var view: ViewObject?
        var priority: Double = Priority.required
    }

    private static let standardSpacing = 8.0

    package private(set) var rules: [Rule] = []

    private var rest: Substring
    private var axis: Axis = .horizontal
    private let views: [String: ViewObject]
    private let metrics: [String: Double]

    /// - Parameter alignments: The attributes that all the views are to share.
    package init(
        _ format: String, views: [String: ViewObject], metrics: [String: Double],
        alignments: [ConstraintAnchor.Attribute]
    ) throws(VisualFormatProblem) {
        rest = Substring(format.filter { !$0.isWhitespace })
        self.views = views
        self.metrics = metrics
        if take("V:") { axis = .vertical } else { _ = take("H:") }

        let startsAtSuperview = take("|")
        var previous: ViewObject?
        repeat {
            let gap = try connection()
            if let last = previous, take("|") {
                try pin(last, toSuperviewAt: axis.end, gap: gap)
                break
            }
            let view = try view()
            if let previous {
                add(
                    ObjectAnchor(view, axis.start), ObjectAnchor(previous, axis.end),
                    gap ?? [Predicate(constant: Self.standardSpacing)])
                for line in alignments { add(ObjectAnchor(view, line), ObjectAnchor(previous, line), [Predicate()]) }
            } else if startsAtSuperview {
                try pin(view, toSuperviewAt: axis.start, gap: gap)
            }
            previous = view
        } while !rest.isEmpty
        guard rest.isEmpty else { throw problem }
    }

    private var problem: VisualFormatProblem { VisualFormatProblem(rest: String(rest)) }

    private mutating func take(_ text: String) -> Bool {
        guard rest.hasPrefix(text) else { return false }
        rest = rest.dropFirst(text.count)
        return true
    }

    private mutating func word() -> String {
        let sign = take("-") ? "-" : ""
        let word = rest.prefix { $0.isLetter || $0.isNumber || $0 == "_" || $0 == "." }
        rest = rest.dropFirst(word.count)
        return sign + word
    }

    /// Nil for the standard gap, which is a dash alone.
    private mutating func connection() throws(VisualFormatProblem) -> [Predicate]? {
        guard take("-") else { return [Predicate()] }
        if rest.first == "[" || rest.first == "|" { return nil }
        let gap = try rest.first == "(" ? predicates() : [predicate()]
        guard take("-") else { throw problem }
        return gap
    }

    private mutating func view() throws(VisualFormatProblem) -> ViewObject {
        guard take("["), let view = views[word()] else { throw problem }
        if rest.first == "(" {
            for length in try predicates() {
                add(ObjectAnchor(view, axis.length), length.view.map { ObjectAnchor($0, axis.length) }, [length])
            }
        }
        guard take("]") else { throw problem }
        return view
    }

    private mutating func predicates() throws(VisualFormatProblem) -> [Predicate] {
        var all: [Predicate] = []
        while take(all.isEmpty ? "(" : ",") { all.append(try predicate()) }
        guard take(")") else { throw problem }
        return all
    }

    private mutating func predicate() throws(VisualFormatProblem) -> Predicate {
        var predicate = Predicate()
        if take(">=") {
            predicate.relation = .atLeast
        } else if take("<=") {
            predicate.relation = .atMost
        } else {
            _ = take("==")
        }
        let name = word()
        predicate.view = views[name]
        if predicate.view == nil { predicate.constant = try number(named: name) }
        if take("@") { predicate.priority = try number(named: word()) }
        return predicate
    }

    private func number(named name: String) throws(VisualFormatProblem) -> Double {
        guard let number = metrics[name] ?? Double(bounded: name) else { throw problem }
        return number
    }

    /// The standard gap to a superview is its margin.
    private mutating func pin(_ view: ViewObject, toSuperviewAt edge: ConstraintAnchor.Attribute, gap: [Predicate]?)
        throws(VisualFormatProblem)
    {
        guard let superview = view.superview else { throw problem }
        let inner = ObjectAnchor(view, edge)
        let outer = ObjectAnchor(superview, edge, of: gap == nil ? .margins : .frame)
        if edge == axis.start {
            add(inner, outer, gap ?? [Predicate()])
        } else {
            add(outer, inner, gap ?? [Predicate()])
        }
    }

    private mutating func add(_ first: ObjectAnchor, _ second: ObjectAnchor?, _ predicates: [Predicate]) {
        rules += predicates.map {
            Rule(first: first, relation: $0.relation, second: second, constant: $0.constant, priority: $0.priority)
        }
    }
}

package struct VisualFormatProblem: Problem {
    let rest: String

    package var message: String {
        "the visual format cannot be read " + (rest.isEmpty ? "at its end" : "before '\(rest.excerpt)'")
    }
}
