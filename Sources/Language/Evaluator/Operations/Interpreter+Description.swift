import StoryboxSupport

extension Interpreter {
    /// A value as `print` writes it.
    package func description(of value: Value) throws -> String { try describe(value, isDebug: false) }

    /// A value as `debugPrint` writes it, which is also how it stands within another.
    package func debugDescription(of value: Value) throws -> String { try describe(value, isDebug: true) }

    /// The descriptions of some values, one after another. It is an unknown if one of them is.
    package func joinedText(of pieces: [Value]) throws -> Value {
        var text = ""
        var unknown: UnknownValue?
        var hasKnownText = false
        for piece in pieces {
            let description = try description(of: piece)
            try budget.reserve(text.utf8.count + description.utf8.count, bytesEach: Value.textWeight)
            text += description
            var own = piece.unwrapped?.unknown
            if case .pending(let pending) = piece { own = pending.unknown }
            if let own { unknown = unknown?.joined(with: own) ?? own }
            hasKnownText = hasKnownText || own?.hasKnownText ?? description.contains(where: \.isLetter)
        }
        guard var unknown = unknown?.derived(type: .string) else { return .string(text) }
        unknown.text = text
        unknown.hasKnownText = hasKnownText
        return .unknown(unknown)
    }

    private func describe(_ value: Value, isDebug: Bool) throws -> String {
        try budget.spend()
        if let own = try ownDescription(of: value, isDebug: isDebug) { return own }
        switch value {
        case .void: return "()"
        case .bool(let truth): return String(truth)
        case .int(let number): return String(number)
        case .sizedInteger(let integer): return String(integer.number)
        case .double(let number): return String(number)
        case .float(let number): return String(number)
        case .string(let text): return isDebug ? text.debugDescription : text
        case .character(let character): return isDebug ? character.debugDescription : String(character)
        case .wrapped(let inner): return "Optional(\(try debugDescription(of: inner)))"
        case .null, .unset: return "nil"
        case .array(let array):
            let list = "[\(try list(array.elements))]"
            return isDebug && array.sliceStart != nil ? "ArraySlice(\(list))" : list
        case .set(let table):
            let list = "[\(try list(table.entries.map(\.key)))]"
            return isDebug ? "Set(\(list))" : list
        case .dictionary(let table):
            let keys = try table.entries.map { try debugDescription(of: $0.key) }
            return table.count == 0 ? "[:]" : "[\(try list(table.entries.map(\.value), labels: keys))]"
        case .tuple(let tuple):
            let labels = if case .tuple(let fields) = tuple.type { fields.map(\.label) } else { [String?]() }
            return "(\(try list(tuple.elements, labels: labels)))"
        case .structure(let fields):
            let labels = fields.type.definition?.fields.map { ($0.wrappers.isEmpty ? "" : "_") + $0.name } ?? []
            return "\(name(of: fields.type, isDebug: isDebug))(\(try list(fields.elements, labels: labels)))"
        case .enumCase(let payload):
            let head = (isDebug ? name(of: payload.type, isDebug: true) + "." : "") + (value.caseName ?? "")
            let labels = payload.type.definition?.cases[payload.caseIndex].associatedValues.map(\.label) ?? []
            // A lone tuple is not put in parentheses twice.
            if labels == [nil], let lone = payload.elements.first, case .tuple = program.type(of: lone) {
                return head + (try debugDescription(of: lone))
            }
            return payload.elements.isEmpty ? head : "\(head)(\(try list(payload.elements, labels: labels)))"
        case .object(let object): return name(of: object.type, isDebug: true)
        case .function: return "(Function)"
        case .keyPath(let path): return "\\\(path.root).\(path.name)"
        case .type(let type): return name(of: type, isDebug: isDebug)
        case .native(let native):
            return isDebug ? String(reflecting: native.payload) : String(describing: native.payload)
        case .pending(let pending): return pending.name
        case .unknown(let unknown): return unknown.text
        }
    }

    private func list(_ values: [Value], labels: [String?] = []) throws -> String {
        var text = ""
        for (index, value) in values.enumerated() {
            if index > 0 { text += ", " }
            if index < labels.count, let label = labels[index] { text += label + ": " }
            text += try debugDescription(of: value)
            if index.isMultiple(of: 64) { try budget.reserve(text.utf8.count, bytesEach: 1) }
        }
        return text
    }

    private func name(of type: RuntimeType, isDebug: Bool) -> String {
        guard isDebug else { return type.description }
        guard let definition = program.definition(of: type), let file = definition.file else { return type.description }
        let own = type.arguments.dropFirst(definition.outer?.genericNames.count ?? 0).map {
            name(of: $0, isDebug: true)
        }
        return "\(file.module).\(definition.qualifiedName)" + (own.isEmpty ? "" : "<\(own.joined(separator: ", "))>")
    }

    /// What a type says of itself, by the protocol that suits the style best.
    private func ownDescription(of value: Value, isDebug: Bool) throws -> String? {
        switch value {
        case .structure, .enumCase, .object: break
        default: return nil
        }
        let type = program.type(of: value)
        let ways = [("CustomStringConvertible", "description"), ("CustomDebugStringConvertible", "debugDescription")]
        for (name, property) in isDebug ? ways.reversed() : ways where program.type(type, conformsTo: name) {
            guard let site = type.definition?.site, program.type(type, hasMember: property) else { continue }
            let text = try self.property(property, of: value, at: site)
            if let unknown = text.unknown { guess(about: unknown.uses) }
            return text.text ?? text.unknown?.text
        }
        return nil
    }
}
