import StoryboxEvaluator
import StoryboxUI

/// `ViewBuilder`, whose compiled methods need types that evaluated code does not have.
enum ViewBuilding: BridgePart {
    static var declarations: [NativeDeclaration] {
        [
            NativeDeclaration("struct ModifiedContent: View"),
            NativeDeclaration("extension Optional: View where Wrapped: View"),
            NativeDeclaration("@resultBuilder enum ViewBuilder") {
                [
                    NativeMember("static func buildBlock(_ views: Any...) -> some View") { call in
                        let values: [Value] = try call.argument(0)
                        // A lone view keeps its type, so that a `Text` can still be added to another.
                        if values.count == 1 { return values[0] }
                        return try call.view(TupleView(views: values.map { try call.component($0) }))
                    },
                    NativeMember("static func buildOptional(_ view: Any?) -> some View") { call in
                        try call.view(call.component(call.arguments[0]))
                    },
                    branch("first", identity: "if"),
                    branch("second", identity: "else"),
                ]
            },
        ]
    }

    private static func branch(_ label: String, identity: String) -> NativeMember {
        NativeMember("static func buildEither(\(label) view: Any) -> some View") { call in
            let view = try call.component(call.arguments[0])
            return call.view(ConditionalView<BridgedView, BridgedView>(branch: identity, view: view))
        }
    }
}

extension NativeCall {
    /// One statement of a builder. What is no view, such as the result of `toggle()`, shows nothing.
    @MainActor
    fileprivate func component(_ value: Value) throws -> BridgedView {
        do { return try converter.unwrap(value) } catch Interruption.mismatch { return .nothing }
    }
}
