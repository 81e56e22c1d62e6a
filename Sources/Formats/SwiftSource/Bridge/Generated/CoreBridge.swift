// Written by 'make generate' from the public declarations in Sources/Runtime.

import StoryboxEvaluator
import StoryboxScreens
import StoryboxStore
@_spi(Portable) import StoryboxUI

enum CoreBridge: GeneratedPart {
    static var globals: [NativeMember] { [] }

    nonisolated static var plainEnums: [NativeMember] { [] }

    static var declarations: [NativeDeclaration] {
        [
            NativeDeclaration("extension View") {
                [
                    member("func measuredSize(in proposal: ProposedViewSize) -> CGSize") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: ProposedViewSize.self)
                        return try call.result(receiver.measuredSize(in: argument0))
                    }
                ]
            },
            NativeDeclaration("protocol DynamicProperty"),
            NativeDeclaration(
                """
                struct ForEach<Data, ID, Content>: View
                where Data: RandomAccessCollection, ID: Hashable,
                Content: View
                """
            ) {
                [
                    member(
                        """
                        init(_ data: Data, id: KeyPath<Data.Element,
                        ID>, @ViewBuilder content: @escaping (Data.Element) -> Content)
                        """
                    ) { call in
                        let argument0 = try call.argument(0, as: [EvaluatedValue].self)
                        let argument1 = try EvaluatedValue.keyPath(call.argument(1, as: EvaluatedPath.self))
                        let argument2 = {
                            @MainActor [callback = call.callback(2)] (value0: EvaluatedValue) -> BridgedView in
                            callback.result([value0])
                        }
                        return try call.result(
                            ForEach<[EvaluatedValue], EvaluatedValue, BridgedView>(
                                argument0, id: argument1, content: argument2))
                    },
                    member(
                        """
                        init(_ data: Data, @ViewBuilder content: @escaping (Data.Element) -> Content)
                        where Data.Element: Identifiable, ID == Data.Element.ID
                        """
                    ) { call in
                        let argument0 = try call.argument(0, as: [EvaluatedValue].self)
                        let argument1 = {
                            @MainActor [callback = call.callback(1)] (value0: EvaluatedValue) -> BridgedView in
                            callback.result([value0])
                        }
                        return try call.result(
                            ForEach<[EvaluatedValue], EvaluatedValue, BridgedView>(argument0, content: argument1))
                    },
                    member(
                        """
                        init(_ data: Range<Int>, @ViewBuilder content: @escaping (Int) -> Content)
                        where Data == Range<Int>, ID == Int
                        """
                    ) { call in
                        let argument0 = try call.argument(0, as: Range<Int>.self)
                        let argument1 = { @MainActor [callback = call.callback(1)] (value0: Int) -> BridgedView in
                            callback.result([value0])
                        }
                        return try call.result(ForEach<Range<Int>, Int, BridgedView>(argument0, content: argument1))
                    },
                    member("func onDelete(perform action: (@MainActor (IndexSet) -> Void)?) -> ForEach") { call in
                        let receiver = try call.receiver(
                            as: ForEach<[EvaluatedValue], EvaluatedValue, BridgedView>.self)
                        let argument0 =
                            call.isNil(0)
                            ? nil
                            : { @MainActor [callback = call.callback(0)] (value0: [Int]) -> Void in
                                callback.perform([OffsetSet(offsets: value0)])
                            }
                        return try call.result(receiver.onDelete(perform: argument0))
                    },
                    member("func onMove(perform action: (@MainActor (IndexSet, Int) -> Void)?) -> ForEach") { call in
                        let receiver = try call.receiver(
                            as: ForEach<[EvaluatedValue], EvaluatedValue, BridgedView>.self)
                        let argument0 =
                            call.isNil(0)
                            ? nil
                            : { @MainActor [callback = call.callback(0)] (value0: [Int], value1: Int) -> Void in
                                callback.perform([OffsetSet(offsets: value0), value1])
                            }
                        return try call.result(receiver.onMove(perform: argument0))
                    },
                ]
            },
            NativeDeclaration("extension View") {
                [
                    member("func id(_ id: some Hashable) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: EvaluatedValue.self)
                        return call.view(receiver.id(argument0))
                    }
                ]
            },
            NativeDeclaration("extension View") {
                [
                    member(
                        """
                        func writingPreference<Value>(_ key: some Hashable,
                        _ combine: @escaping @MainActor ([Value]) -> Value) -> some View
                        """
                    ) { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: EvaluatedValue.self)
                        let argument1 = {
                            @MainActor [callback = call.callback(1)] (value0: [EvaluatedValue]) -> EvaluatedValue in
                            callback.result([value0])
                        }
                        return call.view(receiver.writingPreference(argument0, argument1))
                    },
                    member(
                        """
                        func readingPreference<Value>(_ key: some Hashable,
                        _ content: @escaping @MainActor (AnyView,
                        [Value]) -> some View) -> some View
                        """
                    ) { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: EvaluatedValue.self)
                        let argument1 = {
                            @MainActor [callback = call.callback(1)] (value0: AnyView, value1: [EvaluatedValue])
                                -> BridgedView in
                            callback.result([value0, value1])
                        }
                        return call.view(receiver.readingPreference(argument0, argument1))
                    },
                ]
            },
            NativeDeclaration("protocol View") {
                [
                    NativeMember("associatedtype Body: View"),
                    NativeMember("@ViewBuilder var body: Body { get }"),
                ]
            },
            NativeDeclaration("struct EmptyView: View") {
                [
                    member("init()") { call in
                        return try call.result(EmptyView())
                    }
                ]
            },
            NativeDeclaration("struct AnyView: View") {
                [
                    member("init(_ view: some View)") { call in
                        let argument0 = try call.argument(0, as: BridgedView.self)
                        return try call.result(AnyView(argument0))
                    }
                ]
            },
            NativeDeclaration("struct Group<Content>: View where Content: View") {
                [
                    member("init(@ViewBuilder content: () -> Content)") { call in
                        let argument0 = { @MainActor [callback = call.callback(0)] () -> BridgedView in
                            callback.result([])
                        }
                        return try call.result(Group<BridgedView>(content: argument0))
                    }
                ]
            },
            NativeDeclaration("protocol ViewModifier") {
                [
                    NativeMember("associatedtype Body: View"),
                    NativeMember("typealias Content = AnyView"),
                    NativeMember("@ViewBuilder func body(content: Content) -> Body"),
                ]
            },
            NativeDeclaration("extension View") {
                [
                    member("func modifier(_ modifier: some ViewModifier) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: SomeViewModifier.self).base
                        return call.view(receiver.modifier(argument0))
                    }
                ]
            },
            NativeDeclaration("extension View") {
                [
                    member("func tag(_ tag: some Hashable, includeOptional: Bool = true) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: EvaluatedValue.self)
                        let argument1 = try call.argument(1, as: Bool.self)
                        return call.view(receiver.tag(argument0, includeOptional: argument1))
                    }
                ]
            },
        ]
    }
}

extension ForEach: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "ForEach" }
}

extension EmptyView: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "EmptyView" }
}

extension AnyView: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "AnyView" }
}

extension Group: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "Group" }
}
