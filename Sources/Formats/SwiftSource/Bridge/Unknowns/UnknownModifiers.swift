import StoryboxEvaluator
import StoryboxSupport
import StoryboxUI

// A chain of modifiers goes on past one that is unknown, and past a view that is.
extension Interpreter {
    @MainActor
    func goOnPastUnknownModifiers() {
        hooks.resultOfMissingMethod = { [unowned self] receiver, unknown in
            unchanged(receiver.unwrapped ?? receiver, by: unknown)
        }
        hooks.receiverInPlaceOf = { [unowned self] unknown, method in standIn(for: unknown, toCall: method) }
    }

    @MainActor
    private func unchanged(_ receiver: Value, by modifier: UnknownValue) -> Value? {
        guard isView(receiver) || receiver.payload(as: Font.self) != nil else { return nil }
        guard !SwiftUIBridge.inertModifiers.contains(modifier.text) else { return receiver }
        let isOfFont = receiver.payload(as: Font.self) != nil
        let uses = isOfFont ? modifier.uses : modifier.uses.map(\.asModifier)
        if case .native(let native) = receiver { return .native(native.resting(on: uses)) }
        let converter = ValueConverter(for: self, draws: true, at: modifier.site)
        return (try? BridgedView(receiver, using: converter)).map { Value(view: $0).resting(on: uses) }
    }

    @MainActor
    private func standIn(for unknown: UnknownValue, toCall method: String) -> Value? {
        // Some packages group their modifiers under a property, as in `.emoji.size(12)`.
        if let owner = unknown.owner, isView(owner) { return unchanged(owner, by: unknown) }
        let converter = ValueConverter(for: self, draws: true, at: unknown.site)
        let typed: [any NativeRepresentable.Type] = [Color.self, Font.self, Image.self, Text.self]
        let isOfType = { (type: any NativeRepresentable.Type) in
            unknown.type.definition === self.program.libraryDefinition(type.nativeTypeName)
        }
        if let type = typed.first(where: isOfType) ?? (method == "resizable" ? Image.self : nil) {
            return type.standIn(for: unknown, using: converter)?.nativeValue.resting(on: unknown.uses)
        }
        // A colour or a font has these too, and an unknown that flows on can still become one.
        let isAmbiguous = ["opacity", "bold", "italic", "id"].contains(method) && !unknown.wasCalled
        let isModifier =
            program.type(program.libraryType("View"), hasMember: method)
            || SwiftUIBridge.inertModifiers.contains(method)
        guard (isModifier && !isAmbiguous) || unknown.content != nil else { return nil }
        return Value(view: BridgedView(unknown, using: converter))
    }
}

extension Value {
    fileprivate func resting(on unknowns: [UnknownUse]) -> Value {
        if case .native(let native) = self { .native(native.resting(on: unknowns)) } else { self }
    }
}

extension UnknownUse {
    /// Named as it is written, since which view it followed makes no difference.
    fileprivate var asModifier: UnknownUse {
        let signature = name.split(separator: ".").last ?? ""
        let lack = signature.hasSuffix(")") ? "has it with these arguments" : "has this modifier"
        return UnknownUse(
            name: "." + signature, at: location,
            reason: "neither the project nor Storybox \(lack), so the view is drawn without it; "
                + "an extension of View in Stories/Stubs can supply it")
    }
}
