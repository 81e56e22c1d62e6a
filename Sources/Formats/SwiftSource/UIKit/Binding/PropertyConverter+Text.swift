import StoryboxBridge
import StoryboxDesign
import StoryboxEvaluator
import StoryboxSupport
import StoryboxUIKit
import StoryboxViewKinds

extension PropertyConverter {
    /// An `NSAttributedString`. Its first paragraph style holds for all of it.
    func styledText(_ value: Value) throws -> (string: String, style: StyledText) {
        var string = ""
        var styled = StyledText()
        var paragraph: Value?
        for part in try converter.unwrap(property("_runs", of: value), as: [Value].self) {
            let text: String = try converter.unwrap(property("text", of: part))
            guard !text.isEmpty else { continue }
            let attributes = try attributes(of: part)
            string += text
            try checkLength(ofShownText: string)
            styled.runs.append(try run(ofLength: text.count, with: attributes))
            paragraph = paragraph ?? attributes["paragraphStyle"]
        }
        if let paragraph {
            styled.alignment = try property("alignment", of: paragraph).caseName.flatMap(TextAlignmentMode.init)
            styled.lineSpacing = max(0, try number(property("lineSpacing", of: paragraph)))
            let lowest = max(0, try number(property("minimumLineHeight", of: paragraph)))
            let highest = try number(property("maximumLineHeight", of: paragraph))
            styled.lineHeights = lowest...(highest > 0 ? max(lowest, highest) : .infinity)
            let multiple = try number(property("lineHeightMultiple", of: paragraph))
            if multiple > 0 { styled.lineHeightMultiple = multiple.clamped(from: 0.1, to: 10) }
        }
        return (string, styled)
    }

    /// Those that are known, by their names.
    private func attributes(of run: Value) throws -> [String: Value] {
        var known: [String: Value] = [:]
        let all = try property("attributes", of: run)
        if let unknown = all.unknown { converter.rest(on: unknown.uses) }
        for entry in all.table?.entries ?? [] {
            guard let name = entry.key.aggregate?.elements.first?.text, let value = entry.value.unwrapped else {
                continue
            }
            if case .unknown(let unknown) = value.mismatch(expected: "") {
                converter.rest(on: unknown.uses)
            } else {
                known[name] = value
            }
        }
        return known
    }

    private func run(ofLength length: Int, with attributes: [String: Value]) throws -> StyledText.Run {
        func isOn(_ name: String) -> Bool { attributes[name].map { $0.number != 0 } ?? false }
        var run = StyledText.Run(length: length)
        // SwiftUI's fonts and line styles can be in a string too, and UIKit ignores those.
        run.font = try attributes["font"].flatMap { $0.object == nil ? nil : try font($0) }
        run.tracking = try (attributes["kern"] ?? attributes["tracking"]).map(number) ?? 0
        run.look.color =
            try attributes["foregroundColor"].flatMap(color) ?? attributes["link"].map { _ in .system(.link) }
        run.look.background = try attributes["backgroundColor"].flatMap(color)
        run.look.isUnderlined = isOn("underlineStyle")
        run.look.isStruck = isOn("strikethroughStyle")
        run.look.baselineOffset = try attributes["baselineOffset"].map(number) ?? 0
        if let attachment = attributes["attachment"] {
            run.look.symbol = "photo"
            if case .symbol(let name, _) = try property("image", of: attachment).unwrapped.flatMap({
                $0.unknown == nil ? try image($0) : nil
            }) {
                run.look.symbol = name
            }
        }
        return run
    }
}
