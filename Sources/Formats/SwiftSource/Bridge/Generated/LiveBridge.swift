// Written by 'make generate' from the public declarations in Sources/Runtime.

import StoryboxEvaluator
import StoryboxScreens
import StoryboxStore
@_spi(Portable) import StoryboxUI

enum LiveBridge: GeneratedPart {
    static var globals: [NativeMember] { [] }

    nonisolated static var plainEnums: [NativeMember] { [] }

    static var declarations: [NativeDeclaration] {
        [
            NativeDeclaration("@propertyWrapper @dynamicMemberLookup struct Binding<Value>") {
                [
                    member("init(get: @escaping () -> Value, set: @escaping (Value) -> Void)") { call in
                        let argument0 = { @MainActor [callback = call.callback(0)] () -> EvaluatedValue in
                            callback.result([])
                        }
                        let argument1 = { @MainActor [callback = call.callback(1)] (value0: EvaluatedValue) -> Void in
                            callback.perform([value0])
                        }
                        return try call.result(Binding<EvaluatedValue>(get: argument0, set: argument1))
                    },
                    member("init(projectedValue: Binding<Value>)") { call in
                        let argument0 = try call.argument(0, as: Binding<EvaluatedValue>.self)
                        return try call.result(Binding<EvaluatedValue>(projectedValue: argument0))
                    },
                    member("static func constant(_ value: Value) -> Binding") { call in
                        let argument0 = try call.argument(0, as: EvaluatedValue.self)
                        return try call.result(Binding<EvaluatedValue>.constant(argument0))
                    },
                    member("var wrappedValue: Value { get nonmutating set }") { call in
                        let receiver = try call.receiver(as: Binding<EvaluatedValue>.self)
                        return try call.result(receiver.wrappedValue)
                    } set: { call in
                        let receiver = try call.receiver(as: Binding<EvaluatedValue>.self)
                        receiver.wrappedValue = try call.argument(0, as: EvaluatedValue.self)
                    },
                    member("var projectedValue: Binding") { call in
                        let receiver = try call.receiver(as: Binding<EvaluatedValue>.self)
                        return try call.result(receiver.projectedValue)
                    },
                    member(
                        """
                        subscript<Member>(dynamicMember keyPath: WritableKeyPath<Value,
                        Member>) -> Binding<Member>
                        """
                    ) { call in
                        let receiver = try call.receiver(as: Binding<EvaluatedValue>.self)
                        let argument0 = try EvaluatedValue.keyPath(call.argument(0, as: EvaluatedPath.self))
                        return try call.result(receiver[dynamicMember: argument0])
                    },
                ]
            },
            NativeDeclaration("@propertyWrapper struct State<Value>: DynamicProperty") {
                [
                    member("init(wrappedValue: Value)") { call in
                        let argument0 = try call.argument(0, as: EvaluatedValue.self)
                        return try call.result(State<EvaluatedValue>(wrappedValue: argument0))
                    },
                    member("init(initialValue: Value)") { call in
                        let argument0 = try call.argument(0, as: EvaluatedValue.self)
                        return try call.result(State<EvaluatedValue>(initialValue: argument0))
                    },
                    member("var wrappedValue: Value { get nonmutating set }") { call in
                        let receiver = try call.receiver(as: State<EvaluatedValue>.self)
                        return try call.result(receiver.wrappedValue)
                    } set: { call in
                        let receiver = try call.receiver(as: State<EvaluatedValue>.self)
                        receiver.wrappedValue = try call.argument(0, as: EvaluatedValue.self)
                    },
                    member("var projectedValue: Binding<Value>") { call in
                        let receiver = try call.receiver(as: State<EvaluatedValue>.self)
                        return try call.result(receiver.projectedValue)
                    },
                ]
            },
            NativeDeclaration("extension State where Value: ExpressibleByNilLiteral") {
                [
                    member("init()") { call in
                        return try call.result(State<EvaluatedValue>())
                    }
                ]
            },
            NativeDeclaration("extension View") {
                [
                    member("func onAppear(perform action: (@MainActor () -> Void)? = nil) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 =
                            call.isNil(0)
                            ? nil
                            : { @MainActor [callback = call.callback(0)] () -> Void in
                                callback.perform([])
                            }
                        return call.view(receiver.onAppear(perform: argument0))
                    },
                    member("func onDisappear(perform action: (@MainActor () -> Void)? = nil) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 =
                            call.isNil(0)
                            ? nil
                            : { @MainActor [callback = call.callback(0)] () -> Void in
                                callback.perform([])
                            }
                        return call.view(receiver.onDisappear(perform: argument0))
                    },
                    member(
                        """
                        func lasting<ID>(id: ID, needsSight: Bool = true,
                        start: @escaping @MainActor () -> Void, end: @escaping @MainActor () -> Void) -> some View
                        where ID: Equatable
                        """
                    ) { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: EvaluatedValue.self)
                        let argument1 = try call.argument(1, as: Bool.self)
                        let argument2 = { @MainActor [callback = call.callback(2)] () -> Void in
                            callback.perform([])
                        }
                        let argument3 = { @MainActor [callback = call.callback(3)] () -> Void in
                            callback.perform([])
                        }
                        return call.view(
                            receiver.lasting(id: argument0, needsSight: argument1, start: argument2, end: argument3))
                    },
                    member(
                        """
                        func onChange<Value>(of value: Value,
                        initial: Bool = false, _ action: @escaping @MainActor (Value,
                        Value) -> Void) -> some View where Value: Equatable
                        """
                    ) { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: EvaluatedValue.self)
                        let argument1 = try call.argument(1, as: Bool.self)
                        let argument2 = {
                            @MainActor [callback = call.callback(2)] (value0: EvaluatedValue, value1: EvaluatedValue)
                                -> Void in
                            callback.perform([value0, value1])
                        }
                        return call.view(receiver.onChange(of: argument0, initial: argument1, argument2))
                    },
                    member(
                        """
                        func onChange(of value: some Equatable,
                        initial: Bool = false, _ action: @escaping @MainActor () -> Void) -> some View
                        """
                    ) { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: EvaluatedValue.self)
                        let argument1 = try call.argument(1, as: Bool.self)
                        let argument2 = { @MainActor [callback = call.callback(2)] () -> Void in
                            callback.perform([])
                        }
                        return call.view(receiver.onChange(of: argument0, initial: argument1, argument2))
                    },
                    member(
                        """
                        func onChange<Value>(of value: Value,
                        perform action: @escaping @MainActor (Value) -> Void) -> some View
                        where Value: Equatable
                        """
                    ) { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: EvaluatedValue.self)
                        let argument1 = { @MainActor [callback = call.callback(1)] (value0: EvaluatedValue) -> Void in
                            callback.perform([value0])
                        }
                        return call.view(receiver.onChange(of: argument0, perform: argument1))
                    },
                    member(
                        """
                        func onSettledChange<Value>(of value: Value,
                        perform action: @escaping @MainActor (Value) -> Void) -> some View
                        where Value: Equatable
                        """
                    ) { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: EvaluatedValue.self)
                        let argument1 = { @MainActor [callback = call.callback(1)] (value0: EvaluatedValue) -> Void in
                            callback.perform([value0])
                        }
                        return call.view(receiver.onSettledChange(of: argument0, perform: argument1))
                    },
                ]
            },
            NativeDeclaration("extension View") {
                [
                    member(
                        """
                        func onTapGesture(count: Int = 1, perform action: @escaping @MainActor () -> Void) -> some View
                        """
                    ) { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: Int.self)
                        let argument1 = { @MainActor [callback = call.callback(1)] () -> Void in
                            callback.perform([])
                        }
                        return call.view(receiver.onTapGesture(count: argument0, perform: argument1))
                    },
                    member("func onEveryTap(perform action: @escaping @MainActor () -> Void) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = { @MainActor [callback = call.callback(0)] () -> Void in
                            callback.perform([])
                        }
                        return call.view(receiver.onEveryTap(perform: argument0))
                    },
                    member(
                        """
                        func onLongPressGesture(minimumDuration: Double = 0.5,
                        maximumDistance: Double = 10, perform action: @escaping @MainActor () -> Void,
                        onPressingChanged: (@MainActor (Bool) -> Void)? = nil) -> some View
                        """
                    ) { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: Double.self)
                        let argument1 = try call.argument(1, as: Double.self)
                        let argument2 = { @MainActor [callback = call.callback(2)] () -> Void in
                            callback.perform([])
                        }
                        let argument3 =
                            call.isNil(3)
                            ? nil
                            : { @MainActor [callback = call.callback(3)] (value0: Bool) -> Void in
                                callback.perform([value0])
                            }
                        return call.view(
                            receiver.onLongPressGesture(
                                minimumDuration: argument0, maximumDistance: argument1, perform: argument2,
                                onPressingChanged: argument3))
                    },
                    member("func allowsHitTesting(_ isAllowed: Bool) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: Bool.self)
                        return call.view(receiver.allowsHitTesting(argument0))
                    },
                ]
            },
            NativeDeclaration("extension View") {
                [
                    member(
                        """
                        @_disfavoredOverload func onLongPressGesture(minimumDuration: Double = 0.5,
                        maximumDistance: Double = 10, pressing: (@MainActor (Bool) -> Void)?,
                        perform action: @escaping @MainActor () -> Void) -> some View
                        """
                    ) { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: Double.self)
                        let argument1 = try call.argument(1, as: Double.self)
                        let argument2 =
                            call.isNil(2)
                            ? nil
                            : { @MainActor [callback = call.callback(2)] (value0: Bool) -> Void in
                                callback.perform([value0])
                            }
                        let argument3 = { @MainActor [callback = call.callback(3)] () -> Void in
                            callback.perform([])
                        }
                        return call.view(
                            receiver.onLongPressGesture(
                                minimumDuration: argument0, maximumDistance: argument1, pressing: argument2,
                                perform: argument3))
                    }
                ]
            },
        ]
    }
}

extension State: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "State" }
}
