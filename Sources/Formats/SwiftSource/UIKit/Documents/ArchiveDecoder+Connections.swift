import StoryboxBridge
import StoryboxEvaluator
import StoryboxLayout
import StoryboxSupport
import StoryboxUIKit

extension ArchiveDecoder {
    /// Sets an object's inspectables and outlets, and gives it its targets.
    /// - Parameter controller: The one that performs the segues which the object starts.
    func connect(_ value: Value, as archived: ArchivedObject, controller: Value?) {
        let name = archived.customClass ?? archived.className
        for (keyPath, property) in archived.runtimeAttributes {
            world.attempt("\(name).\(keyPath)", at: site) { try set(keyPath, of: value, to: property) }
        }
        let outlets = archived.connections.filter { $0.event == nil }
        for property in outlets.map(\.name).withoutRepeats() {
            let destinations = outlets.filter { $0.name == property }.map(\.destination)
            world.attempt("\(name).\(property)", at: site) { try set(outlet: property, of: value, to: destinations) }
        }
        for action in archived.connections {
            guard let event = action.event else { continue }
            world.attempt("\(name).\(action.name)", at: site) {
                let target = Value(optional: try self.value(withID: action.destination))
                try interpreter.call(
                    "_connect", on: value, [(nil, .string(action.name)), ("to", target), ("event", .string(event))],
                    at: site)
            }
        }
        if let controller, let segue = archived.segues.first(where: { $0.kind != "embed" }) {
            value.object?.sparseValues["_segue"] = .function(
                FunctionValue(at: site) { [self] _ in
                    try perform(segue, from: controller, sender: value, isTriggered: true)
                })
        }
        if !archived.prototypes.isEmpty { offerPrototypes(of: archived, to: value, controller: controller) }
        if let layout = archived.parts["collectionViewLayout"].flatMap({ archive.objects[$0] }),
            let type = customType(of: layout),
            let made = decodedInstance(of: type)
        {
            world.attempt("\(type).init", at: site) {
                try interpreter.call("_adopt", on: value, [("layout", made)], at: site)
            }
        }
    }

    private func set(_ keyPath: String, of root: Value, to property: PropertyValue) throws {
        let keys = keyPath.split(separator: ".").map(String.init)
        guard let key = keys.last else { return }
        let owner = try keys.dropLast().reduce(root) { try converter.property($1, of: $0).unwrapped ?? .void }
        guard let instance = owner.object else { return }
        let names = [key, "is" + key.capitalizingFirst]
        let type = try names.compactMap { try interpreter.type(ofProperty: $0, in: instance.type) }.first ?? .any
        guard let value = try converter.value(of: property, as: type.isInferred ? .any : type) else { return }
        try interpreter.call("setValue", on: owner, [(nil, value), ("forKey", .string(key))], at: site)
    }

    private func set(outlet name: String, of owner: Value, to ids: [String]) throws {
        guard let instance = owner.object, let type = try interpreter.type(ofProperty: name, in: instance.type) else {
            return
        }
        let values = try ids.compactMap(value(withID:))
        var receiver = owner
        if case .array = type.withoutOptional {
            try interpreter.setProperty(name, of: &receiver, to: Value(array: values), at: site)
        } else if let value = values.first {
            try interpreter.setProperty(name, of: &receiver, to: value, at: site)
        } else if let declared = interpreter.fields(of: instance).first(where: { $0.name == name }),
            declared.isImplicitlyUnwrapped
        {
            // UIKit would still have a constraint or a view that these traits leave out.
            var unknown = UnknownValue(
                .other(name, reason: "the document does not show what this outlet leads to"), at: site)
            unknown.type = type.withoutOptional
            interpreter.store(.unknown(unknown), in: declared, of: instance)
        }
    }

    private func offerPrototypes(of list: ArchivedObject, to value: Value, controller: Value?) {
        value.object?.sparseValues["_prototype"] = .function(
            FunctionValue(at: site) { [self] arguments in
                guard let address = arguments.first?.text.flatMap({ list.prototypes[$0] }),
                    let part = decoder(for: .object(address), isPartOfScene: true), let cell = part.views.roots.first
                else { return Value(optional: nil) }
                part.load([cell], controller: controller)
                return Value(optional: try world.view(of: cell, at: site).value)
            })
    }
}
