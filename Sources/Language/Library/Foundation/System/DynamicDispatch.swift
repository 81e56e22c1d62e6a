import StoryboxEvaluator
import StoryboxSupport

/// What Swift takes from Objective-C's runtime: selectors, key-value coding and associated objects.
enum DynamicDispatch: LibraryPart {
    static var declarations: [NativeDeclaration] {
        [
            NativeDeclaration("struct Selector: Hashable, ExpressibleByStringLiteral", source: selector),
            NativeDeclaration("extension NSObject", source: object) { keyValueCoding },
        ]
    }

    static var globals: [NativeMember] {
        [
            NativeMember(
                """
                enum objc_AssociationPolicy {
                    case OBJC_ASSOCIATION_ASSIGN, OBJC_ASSOCIATION_RETAIN, OBJC_ASSOCIATION_RETAIN_NONATOMIC
                    case OBJC_ASSOCIATION_COPY, OBJC_ASSOCIATION_COPY_NONATOMIC
                }
                func NSSelectorFromString(_ name: String) -> Selector { Selector(name) }
                func NSStringFromSelector(_ selector: Selector) -> String { selector.description }
                """),
            NativeMember("func _responds(_ target: Any?, to selector: String) -> Bool") { call in
                .bool(try call.interpreter.method(selectedBy: call.argument(1), on: call.arguments[0]) != nil)
            },
            NativeMember("func _send(_ selector: String, to target: Any?, _ arguments: Any...) -> Any?") { call in
                let target = call.arguments[1]
                let result = try call.interpreter.send(call.argument(0), to: target, call.argument(2), at: call.site)
                return Value(optional: result?.unwrapped)
            },
            NativeMember("func objc_getAssociatedObject(_ object: Any, _ key: @autoclosure () -> Any) -> Any?") {
                call in
                let key = try associationKey(of: call)
                return Value(optional: call.arguments[0].unwrapped?.object?.sparseValues[key]?.unwrapped)
            },
            NativeMember(
                "func objc_setAssociatedObject(_ object: Any, _ key: @autoclosure () -> Any, _ value: Any?, "
                    + "_ policy: objc_AssociationPolicy)"
            ) { call in
                let key = try associationKey(of: call)
                call.arguments[0].unwrapped?.object?.sparseValues[key] = call.arguments[2]
                return .void
            },
        ]
    }

    /// A key is an address, and evaluated code has none. So the variable's name stands for it, or else its value.
    private static func associationKey(of call: NativeCall) throws -> String {
        if case .function(let key) = call.arguments[1], let name = key.addressedName { return "associated " + name }
        return try "associated " + call.interpreter.description(of: call.callArgument(1))
    }

    private static let selector = """
        let description: String
        init(_ name: String) { description = name }
        init(stringLiteral name: String) { description = name }
        """

    private static let object = """
        static func description() -> String { String(describing: self) }
        var classForCoder: AnyClass { type(of: self) }
        func responds(to selector: Selector?) -> Bool { _responds(self, to: selector?.description ?? "") }
        func perform(_ selector: Selector, with object: Any? = nil) { _send(selector.description, to: self, object) }
        func perform(_ selector: Selector, with object: Any?, afterDelay delay: TimeInterval) {
            DispatchQueue.main.asyncAfter(deadline: .now() + delay) { self.perform(selector, with: object) }
        }
        static func cancelPreviousPerformRequests(withTarget target: Any, selector: Selector? = nil, object: Any? = nil)
        {}
        func awakeFromNib() {}
        func value(forUndefinedKey key: String) -> Any? { nil }
        func setValue(_ value: Any?, forUndefinedKey key: String) {}
        func value(forKey key: String) -> Any? { _hasKey(key) ? _value(forKey: key) : value(forUndefinedKey: key) }
        func setValue(_ value: Any?, forKey key: String) {
            let setter = "set" + key.prefix(1).uppercased() + key.dropFirst() + "(_:)"
            if _hasKey(key) {
                _setValue(value, forKey: key)
            } else if _responds(self, to: setter) {
                _send(setter, to: self, value)
            } else {
                setValue(value, forUndefinedKey: key)
            }
        }
        func value(forKeyPath path: String) -> Any? {
            path.split(separator: ".").reduce(self as Any?) { ($0 as? NSObject)?.value(forKey: String($1)) }
        }
        func setValue(_ value: Any?, forKeyPath path: String) {
            let keys = path.split(separator: ".").map(String.init)
            let owner = self.value(forKeyPath: keys.dropLast().joined(separator: "."))
            (owner as? NSObject)?.setValue(value, forKey: keys.last ?? "")
        }
        """

    private static var keyValueCoding: [NativeMember] {
        [
            NativeMember("func _hasKey(_ key: String) -> Bool") { .bool(try property(of: $0, at: 0) != nil) },
            NativeMember("func _value(forKey key: String) -> Any?") { call in
                try call.interpreter.property(property(of: call, at: 0) ?? "", of: call.receiver, at: call.site)
            },
            NativeMember("func _setValue(_ value: Any?, forKey key: String)") { call in
                var object = call.receiver
                let value = call.arguments[0].unwrapped ?? Value(optional: nil)
                try call.interpreter.setProperty(property(of: call, at: 1) ?? "", of: &object, to: value, at: call.site)
                return .void
            },
            NativeMember("func isKind(of type: AnyClass) -> Bool") { call in
                guard case .type(let type) = call.arguments[0] else {
                    throw call.arguments[0].mismatch(expected: "a class")
                }
                return .bool(try call.interpreter.cast(call.receiver, to: type) != nil)
            },
        ]
    }

    /// The property that a key names: `hidden` is Swift's `isHidden`.
    private static func property(of call: NativeCall, at index: Int) throws -> String? {
        let key: String = try call.argument(index)
        let type = call.program.type(of: call.receiver)
        return try [key, "is" + key.capitalizingFirst].first {
            try call.interpreter.type(ofProperty: $0, in: type) != nil
        }
    }
}

extension Interpreter {
    /// Calls the method that a selector names, with as many of the arguments as it takes. Nil if there is none.
    @discardableResult
    package func send(_ selector: String, to target: Value, _ arguments: [Value], at site: CodeSite) throws -> Value? {
        guard let method = method(selectedBy: selector, on: target), let receiver = target.unwrapped else { return nil }
        let values = method.labels.indices.map { $0 < arguments.count ? arguments[$0] : Value(optional: nil) }
        return try call(method.name, on: receiver, Array(zip(method.labels, values)), at: site)
    }

    /// - Parameter selector: Swift's `tap(sender:)` or `tap`, or Objective-C's `tapWithSender:`.
    package func method(selectedBy selector: String, on target: Value) -> MethodOutline? {
        guard let receiver = target.unwrapped, receiver.unknown == nil else { return nil }
        func methods(_ name: some StringProtocol) -> [MethodOutline] {
            guard case .type(let type) = receiver else {
                return self.methods(named: String(name), of: program.type(of: receiver))
            }
            return self.methods(named: String(name), of: type, isStatic: true)
        }
        let name = selector.prefix { $0 != "(" && $0 != ":" }
        let labels = selector.dropFirst(name.count + 1).split(separator: ":").dropLast()
        if selector.hasSuffix(")") {
            return methods(name).first { $0.labels.map { $0 ?? "_" } == labels.map(String.init) }
        }
        let colons = selector.count { $0 == ":" }
        // Objective-C's name has the first label in it, after `With` unless that label is a preposition.
        let starts = name.indices.filter { name[$0].isUppercase }.reversed().map { name[..<$0] }
        let named = ([name] + (colons > 0 ? starts : [])).lazy.map(methods).first { !$0.isEmpty } ?? []
        let candidates = named.filter { colons == 0 || $0.parameters.count == colons }
        return candidates.first { $0.declaration.hasAttribute("objc") || $0.declaration.hasAttribute("IBAction") }
            ?? candidates.first
    }
}
