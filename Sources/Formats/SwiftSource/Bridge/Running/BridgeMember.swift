import StoryboxEvaluator
import StoryboxUI

/// A member of the API. Unlike a plain `NativeMember`, it may hand evaluated closures to compiled code.
@MainActor
package func member(_ signature: String, body: @escaping NativeBody) -> NativeMember {
    NativeMember(signature) { call in try call.guarding(body) }
}

@MainActor
package func member(_ signature: String, get: @escaping NativeBody, set: @escaping (NativeCall) throws -> Void)
    -> NativeMember
{
    NativeMember(signature) { call in
        try call.guarding(get)
    } set: { call in
        try call.guarding(set)
    }
}

/// Stops code that gives a view too long a string. Laying that out would take seconds.
package func checkLength(ofShownText text: String) throws {
    let mostBytes = 256 << 10
    guard text.utf8.count <= mostBytes else { throw Interruption.trap(.tooMuchMemory) }
}

extension NativeCall {
    fileprivate func guarding<Result>(_ body: (NativeCall) throws -> Result) throws -> Result {
        for case .string(let text) in arguments { try checkLength(ofShownText: text) }
        return try converter.evaluationGuard.runMember { try body(self) }
    }

    /// The closure that is an argument, in a form that compiled code can keep and call.
    func callback(_ index: Int) -> Callback { Callback(arguments[index], converter: converter) }

    func isNil(_ index: Int) -> Bool { arguments[index].unwrapped == nil }

    /// The receiver of a member of a protocol to which only compiled types conform.
    func receiver<Conforming>(conformingTo type: Conforming.Type) throws -> Conforming {
        guard case .native(let native) = receiver, let payload = native.payload as? Conforming else {
            throw receiver.mismatch(expected: "\(type)")
        }
        converter.rest(on: native.unknowns)
        converter.noteDepth(of: native)
        return payload
    }

    package func view(_ view: any View) -> Value { Value(view: view) }
}

extension Value {
    /// Evaluated code knows each view that a modifier makes as a `ModifiedContent`.
    package init(view: some View) {
        let named = view is Primitive ? nil : Swift.type(of: view) as? any NativeRepresentable.Type
        self = .native(NativeValue(view, typeName: named?.nativeTypeName ?? "ModifiedContent"))
    }
}
