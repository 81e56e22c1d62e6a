import StoryboxEvaluator
import StoryboxStory
import StoryboxSupport
import StoryboxUI

// Strings, numbers, booleans, colours and plain enums, which are spelled as text and so can be Controls.
extension Samples {
    func simpleValue(of type: RuntimeType, in slot: Slot) throws -> Value? {
        guard let control = try control(for: type, in: slot) else { return nil }
        let chosen = slot.path == nil ? nil : args?.value(control)
        return try chosen.flatMap { try value(spelled: $0, as: type) } ?? value(spelled: control.defaultValue, as: type)
    }

    /// Nil unless its control has been changed, so that the default applies.
    func chosenValue(inPlaceOfDefaultOf parameter: MethodOutline.Parameter, in slot: Slot) throws -> Value? {
        let type = parameter.type.withoutOptional
        guard let args, slot.path != nil, var control = try control(for: type, in: slot) else { return nil }
        if let evaluate = parameter.defaultValue {
            let (outcome, _) = interpreter.collectingGuesses { try? interpreter.catchingTraps(evaluate).get() }
            guard let value = outcome, value.unknown == nil else { return nil }
            // Only a text can be spelled as nothing.
            guard let text = try value.unwrapped.map(spelling) ?? (control.kind == .text ? "" : nil) else { return nil }
            control.defaultValue = text
        } else if type != parameter.type, control.kind == .text {
            control.defaultValue = ""
        } else {
            return nil
        }
        guard let chosen = args.value(control), chosen != control.defaultValue else { return nil }
        return try value(spelled: chosen, as: type)
    }

    /// The arg for a value of a type, with the value that Storybox would make up as its default.
    func control(for type: RuntimeType, in slot: Slot) throws -> StoryArg? {
        var arg = StoryArg(name: slot.path ?? slot.name)
        let hint = UnknownValue(.other(slot.name, reason: ""), at: site)
        switch type {
        case _ where type == .string || program.type(type, hasMember: "_sampleText"):
            arg.defaultValue = slot.position == 0 ? slot.name : "\(slot.name) \(slot.position + 1)"
        case _ where program.type(type, hasMember: "_sampleColor"):
            arg.kind = .color
            arg.defaultValue = slot.name.lowercased().contains("background") ? "systemGray6" : "systemBlue"
        case .bool:
            arg.kind = .bool
            arg.defaultValue = String(hint.presumedTruth || slot.name.hasPrefix("shows"))
        case .integer:
            arg.kind = .number
            let isPlace = ["index", "selected", "selection", "current"].contains(where: slot.name.lowercased().contains)
            arg.defaultValue = String(slot.position + (isPlace ? 0 : Presumption.count))
        case .double, .float:
            arg.kind = .number
            arg.defaultValue = (Self.length(named: slot.name) ?? hint.presumedNumber).compact
        case .named(let definition, _) where definition.kind == .enumeration:
            let cases = definition.cases
            guard cases.first?.associatedValues.isEmpty == true else { return nil }
            arg.kind = .choice
            arg.options = cases.filter(\.associatedValues.isEmpty).map(\.name)
            arg.defaultValue = arg.options[slot.position % arg.options.count]
        default:
            return nil
        }
        return arg
    }

    private static func length(named name: String) -> Double? {
        let lengths: [(word: String, points: Double)] = [("width", 240), ("height", 120), ("size", 44)]
        let name = name.lowercased()
        guard !["border", "line", "stroke", "font"].contains(where: name.contains) else { return nil }
        return lengths.first { name.hasSuffix($0.word) }?.points
    }

    private func value(spelled text: String, as type: RuntimeType) throws -> Value? {
        switch type {
        case .string:
            return .string(text)
        case .bool:
            return Bool(written: text).map(Value.bool)
        case .integer(let kind):
            return Double(bounded: text).flatMap { kind.value(exactly: Int128($0)) }
        case .double, .float:
            return try Double(bounded: text).map { try interpreter.convert(.double($0), to: type, at: site) }
        case _ where program.type(type, hasMember: "_sampleText"):
            return try interpreter.call("_sampleText", on: .type(type), [(nil, .string(text))], at: site)
        case _ where program.type(type, hasMember: "_sampleColor"):
            guard let color = Color(spelling: text) else { return nil }
            return try interpreter.call("_sampleColor", on: .type(type), [(nil, color.nativeValue)], at: site)
        default:
            let index = type.definition?.cases.firstIndex { $0.name == text && $0.associatedValues.isEmpty }
            return index.map { .enumCase(Aggregate(type, caseIndex: $0)) }
        }
    }

    /// Nil for a value that no control can show.
    func spelling(of optional: Value) throws -> String? {
        guard let value = optional.unwrapped else { return nil }
        if case .bool(let truth) = value { return String(truth) }
        if let number = value.number { return number.isBounded ? number.compact : nil }
        if let text = value.text ?? value.caseName { return text }
        guard interpreter.value(value, hasMember: "_sampleColor") else { return nil }
        return try interpreter.property("paint", of: value, at: site).payload(as: Color.self)?.spelling
    }
}
