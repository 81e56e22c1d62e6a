// Written by 'make generate' from the public declarations in Sources/Runtime.

import StoryboxEvaluator
import StoryboxScreens
import StoryboxStore
@_spi(Portable) import StoryboxUI

enum OwnAPIBridge: GeneratedPart {
    static var globals: [NativeMember] {
        [
            NativeMember("prefix operator >="),
            NativeMember("prefix operator <="),
            member("prefix func >= (constant: Double) -> Pin") { call in
                let argument0 = try call.argument(0, as: Double.self)
                return try call.result(>=argument0)
            },
            member("prefix func <= (constant: Double) -> Pin") { call in
                let argument0 = try call.argument(0, as: Double.self)
                return try call.result(<=argument0)
            },
        ]
    }

    nonisolated static var plainEnums: [NativeMember] { [] }

    static var declarations: [NativeDeclaration] {
        [
            NativeDeclaration("struct Flow<Output>: Placeable") {
                [
                    member("var destination: Destination<Output>") { call in
                        let receiver = try call.receiver(as: Flow<EvaluatedValue>.self)
                        return try call.result(receiver.destination)
                    },
                    member("init(name: String = \"Flow\", start: (Navigator<Output>) -> Void)") { call in
                        let argument0 = try call.argument(0, as: String.self)
                        let argument1 = {
                            @MainActor [callback = call.callback(1)] (value0: Navigator<EvaluatedValue>) -> Void in
                            callback.perform([value0])
                        }
                        return try call.result(Flow<EvaluatedValue>(name: argument0, start: argument1))
                    },
                ]
            },
            NativeDeclaration("struct Navigator<Output>") {
                [
                    NativeMember("typealias Listener<Event> = @MainActor (Event) -> Void"),
                    member(
                        """
                        func root<Event>(_ next: some Placeable<Event>,
                        onOutput: @escaping Listener<Event> = { _ in })
                        """
                    ) { call in
                        let receiver = try call.receiver(as: Navigator<EvaluatedValue>.self)
                        let argument0 = try call.argument(0, as: SomePlaceable.self).base
                        let argument1 = { @MainActor [callback = call.callback(1)] (value0: EvaluatedValue) -> Void in
                            callback.perform([value0])
                        }
                        receiver.root(argument0, onOutput: argument1)
                        return .void
                    },
                    member(
                        """
                        func push<Event>(_ next: some Placeable<Event>,
                        onOutput: @escaping Listener<Event> = { _ in })
                        """
                    ) { call in
                        let receiver = try call.receiver(as: Navigator<EvaluatedValue>.self)
                        let argument0 = try call.argument(0, as: SomePlaceable.self).base
                        let argument1 = { @MainActor [callback = call.callback(1)] (value0: EvaluatedValue) -> Void in
                            callback.perform([value0])
                        }
                        receiver.push(argument0, onOutput: argument1)
                        return .void
                    },
                    member(
                        """
                        func present<Event>(_ next: some Placeable<Event>,
                        onOutput: @escaping Listener<Event> = { _ in })
                        """
                    ) { call in
                        let receiver = try call.receiver(as: Navigator<EvaluatedValue>.self)
                        let argument0 = try call.argument(0, as: SomePlaceable.self).base
                        let argument1 = { @MainActor [callback = call.callback(1)] (value0: EvaluatedValue) -> Void in
                            callback.perform([value0])
                        }
                        receiver.present(argument0, onOutput: argument1)
                        return .void
                    },
                    member(
                        """
                        func page<Event>(_ next: some Placeable<Event>,
                        onOutput: @escaping Listener<Event> = { _ in })
                        """
                    ) { call in
                        let receiver = try call.receiver(as: Navigator<EvaluatedValue>.self)
                        let argument0 = try call.argument(0, as: SomePlaceable.self).base
                        let argument1 = { @MainActor [callback = call.callback(1)] (value0: EvaluatedValue) -> Void in
                            callback.perform([value0])
                        }
                        receiver.page(argument0, onOutput: argument1)
                        return .void
                    },
                    member(
                        """
                        func tab<Event>(_ next: some Placeable<Event>,
                        title: Text, systemImage: String, onOutput: @escaping Listener<Event> = { _ in })
                        """
                    ) { call in
                        let receiver = try call.receiver(as: Navigator<EvaluatedValue>.self)
                        let argument0 = try call.argument(0, as: SomePlaceable.self).base
                        let argument1 = try call.argument(1, as: Text.self)
                        let argument2 = try call.argument(2, as: String.self)
                        let argument3 = { @MainActor [callback = call.callback(3)] (value0: EvaluatedValue) -> Void in
                            callback.perform([value0])
                        }
                        receiver.tab(argument0, title: argument1, systemImage: argument2, onOutput: argument3)
                        return .void
                    },
                    member("func select(_ index: Int)") { call in
                        let receiver = try call.receiver(as: Navigator<EvaluatedValue>.self)
                        let argument0 = try call.argument(0, as: Int.self)
                        receiver.select(argument0)
                        return .void
                    },
                    member("func nextPage()") { call in
                        let receiver = try call.receiver(as: Navigator<EvaluatedValue>.self)
                        receiver.nextPage()
                        return .void
                    },
                    member("func pop()") { call in
                        let receiver = try call.receiver(as: Navigator<EvaluatedValue>.self)
                        receiver.pop()
                        return .void
                    },
                    member("func unwind()") { call in
                        let receiver = try call.receiver(as: Navigator<EvaluatedValue>.self)
                        receiver.unwind()
                        return .void
                    },
                    member("func dismiss()") { call in
                        let receiver = try call.receiver(as: Navigator<EvaluatedValue>.self)
                        receiver.dismiss()
                        return .void
                    },
                    member("func emit(_ output: Output)") { call in
                        let receiver = try call.receiver(as: Navigator<EvaluatedValue>.self)
                        let argument0 = try call.argument(0, as: EvaluatedValue.self)
                        receiver.emit(argument0)
                        return .void
                    },
                ]
            },
            NativeDeclaration("protocol Placeable<Output>: View") {
                [
                    NativeMember("associatedtype Output"),
                    NativeMember("var destination: Destination<Output> { get }"),
                ]
            },
            NativeDeclaration("struct Destination<Output>"),
            NativeDeclaration("extension Placeable") {
                [
                    member("func observeOutputs(_ observer: @escaping @MainActor (Output) -> Void) -> Subscription") {
                        call in
                        let receiver = try call.receiver(as: SomePlaceable.self).base
                        let argument0 = { @MainActor [callback = call.callback(0)] (value0: EvaluatedValue) -> Void in
                            callback.perform([value0])
                        }
                        return try call.result(receiver.observeOutputs(argument0))
                    }
                ]
            },
            NativeDeclaration("struct Screen<Output>: Placeable") {
                [
                    member("var destination: Destination<Output>") { call in
                        let receiver = try call.receiver(as: Screen<EvaluatedValue>.self)
                        return try call.result(receiver.destination)
                    },
                    member(
                        """
                        init<State, Action, Content>(_ store: Store<State,
                        Action, Output>, title: Text? = nil, name: String? = nil,
                        @ViewBuilder view: @escaping @MainActor (ViewStore<State,
                        Action>) -> Content) where Content: View
                        """
                    ) { call in
                        let argument0 = try call.argument(
                            0, as: Store<EvaluatedValue, EvaluatedValue, EvaluatedValue>.self)
                        let argument1 = try call.argument(1, as: Text?.self)
                        let argument2 = try call.argument(2, as: String?.self)
                        let argument3 = {
                            @MainActor [callback = call.callback(3)] (value0: ViewStore<EvaluatedValue, EvaluatedValue>)
                                -> BridgedView in
                            callback.result([value0])
                        }
                        return try call.result(
                            Screen<EvaluatedValue>(argument0, title: argument1, name: argument2, view: argument3))
                    },
                ]
            },
            NativeDeclaration("extension ViewStore") {
                [
                    member(
                        """
                        func binding<Value>(_ part: KeyPath<State,
                        Value>, send action: @escaping (Value) -> Action) -> Binding<Value>
                        """
                    ) { call in
                        let receiver = try call.receiver(as: ViewStore<EvaluatedValue, EvaluatedValue>.self)
                        let argument0 = try EvaluatedValue.keyPath(call.argument(0, as: EvaluatedPath.self))
                        let argument1 = {
                            @MainActor [callback = call.callback(1)] (value0: EvaluatedValue) -> EvaluatedValue in
                            callback.result([value0])
                        }
                        return try call.result(receiver.binding(argument0, send: argument1))
                    }
                ]
            },
            NativeDeclaration("class Store<State, Action, Output>") {
                [
                    NativeMember("typealias Handler = @MainActor (_ action: Action, _ store: Store) -> Void"),
                    member("var state: State") { call in
                        let receiver = try call.receiver(as: Store<EvaluatedValue, EvaluatedValue, EvaluatedValue>.self)
                        return try call.result(receiver.state)
                    },
                    member("init(_ state: State, clock: StoreClock? = nil, handler: @escaping Handler)") { call in
                        let argument0 = try call.argument(0, as: EvaluatedValue.self)
                        let argument1 = try call.argument(1, as: StoreClock?.self)
                        let argument2 = {
                            @MainActor [callback = call.callback(2)]
                            (value0: EvaluatedValue, value1: Store<EvaluatedValue, EvaluatedValue, EvaluatedValue>)
                                -> Void in
                            callback.perform([value0, value1])
                        }
                        return try call.result(
                            Store<EvaluatedValue, EvaluatedValue, EvaluatedValue>(
                                argument0, clock: argument1, handler: argument2))
                    },
                    member("func send(_ action: Action)") { call in
                        let receiver = try call.receiver(as: Store<EvaluatedValue, EvaluatedValue, EvaluatedValue>.self)
                        let argument0 = try call.argument(0, as: EvaluatedValue.self)
                        receiver.send(argument0)
                        return .void
                    },
                    member("func send(_ action: Action, after delay: Duration) -> Subscription") { call in
                        let receiver = try call.receiver(as: Store<EvaluatedValue, EvaluatedValue, EvaluatedValue>.self)
                        let argument0 = try call.argument(0, as: EvaluatedValue.self)
                        let argument1 = try call.argument(1, as: Duration.self)
                        return try call.result(receiver.send(argument0, after: argument1))
                    },
                    member("func emit(_ output: Output)") { call in
                        let receiver = try call.receiver(as: Store<EvaluatedValue, EvaluatedValue, EvaluatedValue>.self)
                        let argument0 = try call.argument(0, as: EvaluatedValue.self)
                        receiver.emit(argument0)
                        return .void
                    },
                    member("func batch<Result>(_ updates: () -> Result) -> Result") { call in
                        let receiver = try call.receiver(as: Store<EvaluatedValue, EvaluatedValue, EvaluatedValue>.self)
                        let argument0 = { @MainActor [callback = call.callback(0)] () -> EvaluatedValue in
                            callback.result([])
                        }
                        return try call.result(receiver.batch(argument0))
                    },
                    member("func observe(_ observer: @escaping @MainActor (State) -> Void) -> Subscription") { call in
                        let receiver = try call.receiver(as: Store<EvaluatedValue, EvaluatedValue, EvaluatedValue>.self)
                        let argument0 = { @MainActor [callback = call.callback(0)] (value0: EvaluatedValue) -> Void in
                            callback.perform([value0])
                        }
                        return try call.result(receiver.observe(argument0))
                    },
                    member(
                        """
                        func observe<Value>(_ part: KeyPath<State,
                        Value>, _ observer: @escaping @MainActor (Value) -> Void) -> Subscription
                        where Value: Equatable
                        """
                    ) { call in
                        let receiver = try call.receiver(as: Store<EvaluatedValue, EvaluatedValue, EvaluatedValue>.self)
                        let argument0 = try EvaluatedValue.keyPath(call.argument(0, as: EvaluatedPath.self))
                        let argument1 = { @MainActor [callback = call.callback(1)] (value0: EvaluatedValue) -> Void in
                            callback.perform([value0])
                        }
                        return try call.result(receiver.observe(argument0, argument1))
                    },
                    member("func observeOutputs(_ observer: @escaping @MainActor (Output) -> Void) -> Subscription") {
                        call in
                        let receiver = try call.receiver(as: Store<EvaluatedValue, EvaluatedValue, EvaluatedValue>.self)
                        let argument0 = { @MainActor [callback = call.callback(0)] (value0: EvaluatedValue) -> Void in
                            callback.perform([value0])
                        }
                        return try call.result(receiver.observeOutputs(argument0))
                    },
                ]
            },
            NativeDeclaration("extension Store where Action == Output") {
                [
                    member("init(forwarding state: State)") { call in
                        let argument0 = try call.argument(0, as: EvaluatedValue.self)
                        return try call.result(
                            Store<EvaluatedValue, EvaluatedValue, EvaluatedValue>(forwarding: argument0))
                    }
                ]
            },
            NativeDeclaration("class StoreClock") {
                [
                    member("var now: Duration") { call in
                        let receiver = try call.receiver(as: StoreClock.self)
                        return try call.result(receiver.now)
                    },
                    member("init()") { call in
                        return try call.result(StoreClock())
                    },
                    member("func advance(by duration: Duration)") { call in
                        let receiver = try call.receiver(as: StoreClock.self)
                        let argument0 = try call.argument(0, as: Duration.self)
                        receiver.advance(by: argument0)
                        return .void
                    },
                ]
            },
            NativeDeclaration("struct Subscription") {
                [
                    member("func cancel()") { call in
                        let receiver = try call.receiver(as: Subscription.self)
                        receiver.cancel()
                        return .void
                    }
                ]
            },
            NativeDeclaration("struct ViewStore<State, Action>") {
                [
                    member("var state: State") { call in
                        let receiver = try call.receiver(as: ViewStore<EvaluatedValue, EvaluatedValue>.self)
                        return try call.result(receiver.state)
                    },
                    member("func send(_ action: Action)") { call in
                        let receiver = try call.receiver(as: ViewStore<EvaluatedValue, EvaluatedValue>.self)
                        let argument0 = try call.argument(0, as: EvaluatedValue.self)
                        receiver.send(argument0)
                        return .void
                    },
                    member("func observe(_ observer: @escaping @MainActor (State) -> Void) -> Subscription") { call in
                        let receiver = try call.receiver(as: ViewStore<EvaluatedValue, EvaluatedValue>.self)
                        let argument0 = { @MainActor [callback = call.callback(0)] (value0: EvaluatedValue) -> Void in
                            callback.perform([value0])
                        }
                        return try call.result(receiver.observe(argument0))
                    },
                    member(
                        """
                        func observe<Value>(_ part: KeyPath<State,
                        Value>, _ observer: @escaping @MainActor (Value) -> Void) -> Subscription
                        where Value: Equatable
                        """
                    ) { call in
                        let receiver = try call.receiver(as: ViewStore<EvaluatedValue, EvaluatedValue>.self)
                        let argument0 = try EvaluatedValue.keyPath(call.argument(0, as: EvaluatedPath.self))
                        let argument1 = { @MainActor [callback = call.callback(1)] (value0: EvaluatedValue) -> Void in
                            callback.perform([value0])
                        }
                        return try call.result(receiver.observe(argument0, argument1))
                    },
                    member(
                        """
                        func map<ViewState, ViewAction>(state: @escaping @MainActor (State) -> ViewState,
                        action: @escaping @MainActor (ViewAction) -> Action) -> ViewStore<ViewState,
                        ViewAction>
                        """
                    ) { call in
                        let receiver = try call.receiver(as: ViewStore<EvaluatedValue, EvaluatedValue>.self)
                        let argument0 = {
                            @MainActor [callback = call.callback(0)] (value0: EvaluatedValue) -> EvaluatedValue in
                            callback.result([value0])
                        }
                        let argument1 = {
                            @MainActor [callback = call.callback(1)] (value0: EvaluatedValue) -> EvaluatedValue in
                            callback.result([value0])
                        }
                        return try call.result(receiver.map(state: argument0, action: argument1))
                    },
                    member(
                        """
                        func map<ViewState>(state: @escaping @MainActor (State) -> ViewState) -> ViewStore<ViewState,
                        Action>
                        """
                    ) { call in
                        let receiver = try call.receiver(as: ViewStore<EvaluatedValue, EvaluatedValue>.self)
                        let argument0 = {
                            @MainActor [callback = call.callback(0)] (value0: EvaluatedValue) -> EvaluatedValue in
                            callback.result([value0])
                        }
                        return try call.result(receiver.map(state: argument0))
                    },
                ]
            },
            NativeDeclaration("extension Store") {
                [
                    member("var viewStore: ViewStore<State, Action>") { call in
                        let receiver = try call.receiver(as: Store<EvaluatedValue, EvaluatedValue, EvaluatedValue>.self)
                        return try call.result(receiver.viewStore)
                    }
                ]
            },
            NativeDeclaration("extension View") {
                [
                    member("var boxed: BoxItem") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        return try call.result(receiver.boxed)
                    }
                ]
            },
            NativeDeclaration("struct BoxItem: View") {
                [
                    member("func id(_ id: String) -> BoxItem") { call in
                        let receiver = try call.receiver(as: BoxItem.self)
                        let argument0 = try call.argument(0, as: String.self)
                        return try call.result(receiver.id(argument0))
                    },
                    member("func top(_ pin: Pin?) -> BoxItem") { call in
                        let receiver = try call.receiver(as: BoxItem.self)
                        let argument0 = try call.argument(0, as: Pin?.self)
                        return try call.result(receiver.top(argument0))
                    },
                    member("func bottom(_ pin: Pin?) -> BoxItem") { call in
                        let receiver = try call.receiver(as: BoxItem.self)
                        let argument0 = try call.argument(0, as: Pin?.self)
                        return try call.result(receiver.bottom(argument0))
                    },
                    member("func left(_ pin: Pin?) -> BoxItem") { call in
                        let receiver = try call.receiver(as: BoxItem.self)
                        let argument0 = try call.argument(0, as: Pin?.self)
                        return try call.result(receiver.left(argument0))
                    },
                    member("func right(_ pin: Pin?) -> BoxItem") { call in
                        let receiver = try call.receiver(as: BoxItem.self)
                        let argument0 = try call.argument(0, as: Pin?.self)
                        return try call.result(receiver.right(argument0))
                    },
                    member("func allX(_ pin: Pin?) -> BoxItem") { call in
                        let receiver = try call.receiver(as: BoxItem.self)
                        let argument0 = try call.argument(0, as: Pin?.self)
                        return try call.result(receiver.allX(argument0))
                    },
                    member("func allY(_ pin: Pin?) -> BoxItem") { call in
                        let receiver = try call.receiver(as: BoxItem.self)
                        let argument0 = try call.argument(0, as: Pin?.self)
                        return try call.result(receiver.allY(argument0))
                    },
                    member("func all(_ pin: Pin?) -> BoxItem") { call in
                        let receiver = try call.receiver(as: BoxItem.self)
                        let argument0 = try call.argument(0, as: Pin?.self)
                        return try call.result(receiver.all(argument0))
                    },
                    member("func width(_ pin: Pin?) -> BoxItem") { call in
                        let receiver = try call.receiver(as: BoxItem.self)
                        let argument0 = try call.argument(0, as: Pin?.self)
                        return try call.result(receiver.width(argument0))
                    },
                    member("func height(_ pin: Pin?) -> BoxItem") { call in
                        let receiver = try call.receiver(as: BoxItem.self)
                        let argument0 = try call.argument(0, as: Pin?.self)
                        return try call.result(receiver.height(argument0))
                    },
                    member("func relativeWidth(_ share: Pin, plus constant: Double = 0) -> BoxItem") { call in
                        let receiver = try call.receiver(as: BoxItem.self)
                        let argument0 = try call.argument(0, as: Pin.self)
                        let argument1 = try call.argument(1, as: Double.self)
                        return try call.result(receiver.relativeWidth(argument0, plus: argument1))
                    },
                    member("func relativeHeight(_ share: Pin, plus constant: Double = 0) -> BoxItem") { call in
                        let receiver = try call.receiver(as: BoxItem.self)
                        let argument0 = try call.argument(0, as: Pin.self)
                        let argument1 = try call.argument(1, as: Double.self)
                        return try call.result(receiver.relativeHeight(argument0, plus: argument1))
                    },
                    member("func centerX(offset: Double = 0, padding: Double? = 0) -> BoxItem") { call in
                        let receiver = try call.receiver(as: BoxItem.self)
                        let argument0 = try call.argument(0, as: Double.self)
                        let argument1 = try call.argument(1, as: Double?.self)
                        return try call.result(receiver.centerX(offset: argument0, padding: argument1))
                    },
                    member("func centerY(offset: Double = 0, padding: Double? = 0) -> BoxItem") { call in
                        let receiver = try call.receiver(as: BoxItem.self)
                        let argument0 = try call.argument(0, as: Double.self)
                        let argument1 = try call.argument(1, as: Double?.self)
                        return try call.result(receiver.centerY(offset: argument0, padding: argument1))
                    },
                    member("func flex(_ share: Double = 1) -> BoxItem") { call in
                        let receiver = try call.receiver(as: BoxItem.self)
                        let argument0 = try call.argument(0, as: Double.self)
                        return try call.result(receiver.flex(argument0))
                    },
                    member("func aspect(_ ratio: Pin) -> BoxItem") { call in
                        let receiver = try call.receiver(as: BoxItem.self)
                        let argument0 = try call.argument(0, as: Pin.self)
                        return try call.result(receiver.aspect(argument0))
                    },
                    member("func useIf(_ condition: Bool) -> BoxItem") { call in
                        let receiver = try call.receiver(as: BoxItem.self)
                        let argument0 = try call.argument(0, as: Bool.self)
                        return try call.result(receiver.useIf(argument0))
                    },
                    member("func unpinned() -> BoxItem") { call in
                        let receiver = try call.receiver(as: BoxItem.self)
                        return try call.result(receiver.unpinned())
                    },
                ]
            },
            NativeDeclaration("extension BoxView") {
                [
                    member(
                        """
                        init(axis: Axis, spacing: Double = 0,
                        insets: EdgeInsets = EdgeInsets(),
                        @ViewBuilder content: () -> some View)
                        """
                    ) { call in
                        let argument0 = try call.argument(0, as: Axis.self)
                        let argument1 = try call.argument(1, as: Double.self)
                        let argument2 = try call.argument(2, as: EdgeInsets.self)
                        let argument3 = { @MainActor [callback = call.callback(3)] () -> BridgedView in
                            callback.result([])
                        }
                        return try call.result(
                            BoxView(axis: argument0, spacing: argument1, insets: argument2, content: argument3))
                    }
                ]
            },
            NativeDeclaration("struct Constraint: View") {
                [
                    member(
                        """
                        init(_ first: String, _ pin: Pin = 0, from second: String? = nil,
                        multiplier: Double = 1)
                        """
                    ) { call in
                        let argument0 = try call.argument(0, as: String.self)
                        let argument1 = try call.argument(1, as: Pin.self)
                        let argument2 = try call.argument(2, as: String?.self)
                        let argument3 = try call.argument(3, as: Double.self)
                        return try call.result(Constraint(argument0, argument1, from: argument2, multiplier: argument3))
                    }
                ]
            },
            NativeDeclaration("struct Pin: Sendable, ExpressibleByIntegerLiteral, ExpressibleByFloatLiteral") {
                [
                    member("init(_ constant: Double)") { call in
                        let argument0 = try call.argument(0, as: Double.self)
                        return try call.result(Pin(argument0))
                    },
                    member("init(integerLiteral constant: Int)") { call in
                        let argument0 = try call.argument(0, as: Int.self)
                        return try call.result(Pin(integerLiteral: argument0))
                    },
                    member("init(floatLiteral constant: Double)") { call in
                        let argument0 = try call.argument(0, as: Double.self)
                        return try call.result(Pin(floatLiteral: argument0))
                    },
                    member("func priority(_ priority: Double) -> Pin") { call in
                        let receiver = try call.receiver(as: Pin.self)
                        let argument0 = try call.argument(0, as: Double.self)
                        return try call.result(receiver.priority(argument0))
                    },
                ]
            },
            NativeDeclaration("struct ElementAttributes") {
                [
                    member("func text(_ name: String) -> String?") { call in
                        let receiver = try call.receiver(as: ElementAttributes.self)
                        let argument0 = try call.argument(0, as: String.self)
                        return try call.result(receiver.text(argument0))
                    },
                    member("func number(_ name: String) -> Double?") { call in
                        let receiver = try call.receiver(as: ElementAttributes.self)
                        let argument0 = try call.argument(0, as: String.self)
                        return try call.result(receiver.number(argument0))
                    },
                    member("func bool(_ name: String) -> Bool?") { call in
                        let receiver = try call.receiver(as: ElementAttributes.self)
                        let argument0 = try call.argument(0, as: String.self)
                        return try call.result(receiver.bool(argument0))
                    },
                    member("func color(_ name: String) -> Color?") { call in
                        let receiver = try call.receiver(as: ElementAttributes.self)
                        let argument0 = try call.argument(0, as: String.self)
                        return try call.result(receiver.color(argument0))
                    },
                    member("var content: some View") { call in
                        let receiver = try call.receiver(as: ElementAttributes.self)
                        return call.view(receiver.content)
                    },
                ]
            },
            NativeDeclaration("protocol ElementView: View"),
            NativeDeclaration("extension ElementView") {
                [
                    member("func id(_ id: String) -> Self") { call in
                        let receiver = try call.receiver(conformingTo: (any ElementView).self)
                        let argument0 = try call.argument(0, as: String.self)
                        let result: any ElementView = receiver.id(argument0)
                        return call.view(result)
                    }
                ]
            },
            NativeDeclaration("struct MarkupInstruction: View") {
                [
                    member("init(_ name: String, _ data: String = \"\")") { call in
                        let argument0 = try call.argument(0, as: String.self)
                        let argument1 = try call.argument(1, as: String.self)
                        return try call.result(MarkupInstruction(argument0, argument1))
                    }
                ]
            },
            NativeDeclaration("enum Choice"),
            NativeDeclaration("extension ElementView") {
                [
                    member("func accessibilityElementsHidden(_ value: Bool) -> Self") { call in
                        let receiver = try call.receiver(conformingTo: (any ElementView).self)
                        let argument0 = try call.argument(0, as: Bool.self)
                        let result: any ElementView = receiver.accessibilityElementsHidden(argument0)
                        return call.view(result)
                    },
                    member("func accessibilityHint(_ value: LocalizedStringKey) -> Self") { call in
                        let receiver = try call.receiver(conformingTo: (any ElementView).self)
                        let argument0 = try call.argument(0, as: LocalizedStringKey.self)
                        let result: any ElementView = receiver.accessibilityHint(argument0)
                        return call.view(result)
                    },
                    member("func accessibilityLabel(_ value: LocalizedStringKey) -> Self") { call in
                        let receiver = try call.receiver(conformingTo: (any ElementView).self)
                        let argument0 = try call.argument(0, as: LocalizedStringKey.self)
                        let result: any ElementView = receiver.accessibilityLabel(argument0)
                        return call.view(result)
                    },
                    member("func accessibilityValue(_ value: LocalizedStringKey) -> Self") { call in
                        let receiver = try call.receiver(conformingTo: (any ElementView).self)
                        let argument0 = try call.argument(0, as: LocalizedStringKey.self)
                        let result: any ElementView = receiver.accessibilityValue(argument0)
                        return call.view(result)
                    },
                    member("func alpha(_ value: Double) -> Self") { call in
                        let receiver = try call.receiver(conformingTo: (any ElementView).self)
                        let argument0 = try call.argument(0, as: Double.self)
                        let result: any ElementView = receiver.alpha(argument0)
                        return call.view(result)
                    },
                    member("func anchor(_ value: Choice.ElementAnchor...) -> Self") { call in
                        let receiver = try call.receiver(conformingTo: (any ElementView).self)
                        let argument0 = try call.argument(0, as: [Choice.ElementAnchor].self)
                        let result: any ElementView = receiver.anchor(array: argument0)
                        return call.view(result)
                    },
                    member("func aspectRatio(_ value: Double) -> Self") { call in
                        let receiver = try call.receiver(conformingTo: (any ElementView).self)
                        let argument0 = try call.argument(0, as: Double.self)
                        let result: any ElementView = receiver.aspectRatio(argument0)
                        return call.view(result)
                    },
                    member("func backgroundColor(_ value: Color) -> Self") { call in
                        let receiver = try call.receiver(conformingTo: (any ElementView).self)
                        let argument0 = try call.argument(0, as: Color.self)
                        let result: any ElementView = receiver.backgroundColor(argument0)
                        return call.view(result)
                    },
                    member("func bottomSpacing(_ value: Double) -> Self") { call in
                        let receiver = try call.receiver(conformingTo: (any ElementView).self)
                        let argument0 = try call.argument(0, as: Double.self)
                        let result: any ElementView = receiver.bottomSpacing(argument0)
                        return call.view(result)
                    },
                    member("func clipsToBounds(_ value: Bool) -> Self") { call in
                        let receiver = try call.receiver(conformingTo: (any ElementView).self)
                        let argument0 = try call.argument(0, as: Bool.self)
                        let result: any ElementView = receiver.clipsToBounds(argument0)
                        return call.view(result)
                    },
                    member("func customSpacing(_ value: Double) -> Self") { call in
                        let receiver = try call.receiver(conformingTo: (any ElementView).self)
                        let argument0 = try call.argument(0, as: Double.self)
                        let result: any ElementView = receiver.customSpacing(argument0)
                        return call.view(result)
                    },
                    member("func enabled(_ value: Bool) -> Self") { call in
                        let receiver = try call.receiver(conformingTo: (any ElementView).self)
                        let argument0 = try call.argument(0, as: Bool.self)
                        let result: any ElementView = receiver.enabled(argument0)
                        return call.view(result)
                    },
                    member("func height(_ value: Double) -> Self") { call in
                        let receiver = try call.receiver(conformingTo: (any ElementView).self)
                        let argument0 = try call.argument(0, as: Double.self)
                        let result: any ElementView = receiver.height(argument0)
                        return call.view(result)
                    },
                    member("func hidden(_ value: Bool) -> Self") { call in
                        let receiver = try call.receiver(conformingTo: (any ElementView).self)
                        let argument0 = try call.argument(0, as: Bool.self)
                        let result: any ElementView = receiver.hidden(argument0)
                        return call.view(result)
                    },
                    member("func horizontalContentCompressionResistancePriority(_ value: Double) -> Self") { call in
                        let receiver = try call.receiver(conformingTo: (any ElementView).self)
                        let argument0 = try call.argument(0, as: Double.self)
                        let result: any ElementView = receiver.horizontalContentCompressionResistancePriority(argument0)
                        return call.view(result)
                    },
                    member("func horizontalContentHuggingPriority(_ value: Double) -> Self") { call in
                        let receiver = try call.receiver(conformingTo: (any ElementView).self)
                        let argument0 = try call.argument(0, as: Double.self)
                        let result: any ElementView = receiver.horizontalContentHuggingPriority(argument0)
                        return call.view(result)
                    },
                    member("func insetsLayoutMarginsFromSafeArea(_ value: Bool) -> Self") { call in
                        let receiver = try call.receiver(conformingTo: (any ElementView).self)
                        let argument0 = try call.argument(0, as: Bool.self)
                        let result: any ElementView = receiver.insetsLayoutMarginsFromSafeArea(argument0)
                        return call.view(result)
                    },
                    member("func layerBackgroundColor(_ value: Color) -> Self") { call in
                        let receiver = try call.receiver(conformingTo: (any ElementView).self)
                        let argument0 = try call.argument(0, as: Color.self)
                        let result: any ElementView = receiver.layerBackgroundColor(argument0)
                        return call.view(result)
                    },
                    member("func layerBorderColor(_ value: Color) -> Self") { call in
                        let receiver = try call.receiver(conformingTo: (any ElementView).self)
                        let argument0 = try call.argument(0, as: Color.self)
                        let result: any ElementView = receiver.layerBorderColor(argument0)
                        return call.view(result)
                    },
                    member("func layerBorderWidth(_ value: Double) -> Self") { call in
                        let receiver = try call.receiver(conformingTo: (any ElementView).self)
                        let argument0 = try call.argument(0, as: Double.self)
                        let result: any ElementView = receiver.layerBorderWidth(argument0)
                        return call.view(result)
                    },
                    member("func layerCornerRadius(_ value: Double) -> Self") { call in
                        let receiver = try call.receiver(conformingTo: (any ElementView).self)
                        let argument0 = try call.argument(0, as: Double.self)
                        let result: any ElementView = receiver.layerCornerRadius(argument0)
                        return call.view(result)
                    },
                    member("func layerMasksToBounds(_ value: Bool) -> Self") { call in
                        let receiver = try call.receiver(conformingTo: (any ElementView).self)
                        let argument0 = try call.argument(0, as: Bool.self)
                        let result: any ElementView = receiver.layerMasksToBounds(argument0)
                        return call.view(result)
                    },
                    member("func layerOpacity(_ value: Double) -> Self") { call in
                        let receiver = try call.receiver(conformingTo: (any ElementView).self)
                        let argument0 = try call.argument(0, as: Double.self)
                        let result: any ElementView = receiver.layerOpacity(argument0)
                        return call.view(result)
                    },
                    member("func layoutMarginBottom(_ value: Double) -> Self") { call in
                        let receiver = try call.receiver(conformingTo: (any ElementView).self)
                        let argument0 = try call.argument(0, as: Double.self)
                        let result: any ElementView = receiver.layoutMarginBottom(argument0)
                        return call.view(result)
                    },
                    member("func layoutMarginLeading(_ value: Double) -> Self") { call in
                        let receiver = try call.receiver(conformingTo: (any ElementView).self)
                        let argument0 = try call.argument(0, as: Double.self)
                        let result: any ElementView = receiver.layoutMarginLeading(argument0)
                        return call.view(result)
                    },
                    member("func layoutMarginLeft(_ value: Double) -> Self") { call in
                        let receiver = try call.receiver(conformingTo: (any ElementView).self)
                        let argument0 = try call.argument(0, as: Double.self)
                        let result: any ElementView = receiver.layoutMarginLeft(argument0)
                        return call.view(result)
                    },
                    member("func layoutMarginRight(_ value: Double) -> Self") { call in
                        let receiver = try call.receiver(conformingTo: (any ElementView).self)
                        let argument0 = try call.argument(0, as: Double.self)
                        let result: any ElementView = receiver.layoutMarginRight(argument0)
                        return call.view(result)
                    },
                    member("func layoutMarginTop(_ value: Double) -> Self") { call in
                        let receiver = try call.receiver(conformingTo: (any ElementView).self)
                        let argument0 = try call.argument(0, as: Double.self)
                        let result: any ElementView = receiver.layoutMarginTop(argument0)
                        return call.view(result)
                    },
                    member("func layoutMarginTrailing(_ value: Double) -> Self") { call in
                        let receiver = try call.receiver(conformingTo: (any ElementView).self)
                        let argument0 = try call.argument(0, as: Double.self)
                        let result: any ElementView = receiver.layoutMarginTrailing(argument0)
                        return call.view(result)
                    },
                    member("func layoutMargins(_ value: EdgeInsets) -> Self") { call in
                        let receiver = try call.receiver(conformingTo: (any ElementView).self)
                        let argument0 = try call.argument(0, as: EdgeInsets.self)
                        let result: any ElementView = receiver.layoutMargins(argument0)
                        return call.view(result)
                    },
                    member("func layoutMarginsFollowReadableWidth(_ value: Bool) -> Self") { call in
                        let receiver = try call.receiver(conformingTo: (any ElementView).self)
                        let argument0 = try call.argument(0, as: Bool.self)
                        let result: any ElementView = receiver.layoutMarginsFollowReadableWidth(argument0)
                        return call.view(result)
                    },
                    member("func layoutMarginsRelativeArrangement(_ value: Bool) -> Self") { call in
                        let receiver = try call.receiver(conformingTo: (any ElementView).self)
                        let argument0 = try call.argument(0, as: Bool.self)
                        let result: any ElementView = receiver.layoutMarginsRelativeArrangement(argument0)
                        return call.view(result)
                    },
                    member("func leadingSpacing(_ value: Double) -> Self") { call in
                        let receiver = try call.receiver(conformingTo: (any ElementView).self)
                        let argument0 = try call.argument(0, as: Double.self)
                        let result: any ElementView = receiver.leadingSpacing(argument0)
                        return call.view(result)
                    },
                    member("func maximumHeight(_ value: Double) -> Self") { call in
                        let receiver = try call.receiver(conformingTo: (any ElementView).self)
                        let argument0 = try call.argument(0, as: Double.self)
                        let result: any ElementView = receiver.maximumHeight(argument0)
                        return call.view(result)
                    },
                    member("func maximumWidth(_ value: Double) -> Self") { call in
                        let receiver = try call.receiver(conformingTo: (any ElementView).self)
                        let argument0 = try call.argument(0, as: Double.self)
                        let result: any ElementView = receiver.maximumWidth(argument0)
                        return call.view(result)
                    },
                    member("func minimumHeight(_ value: Double) -> Self") { call in
                        let receiver = try call.receiver(conformingTo: (any ElementView).self)
                        let argument0 = try call.argument(0, as: Double.self)
                        let result: any ElementView = receiver.minimumHeight(argument0)
                        return call.view(result)
                    },
                    member("func minimumWidth(_ value: Double) -> Self") { call in
                        let receiver = try call.receiver(conformingTo: (any ElementView).self)
                        let argument0 = try call.argument(0, as: Double.self)
                        let result: any ElementView = receiver.minimumWidth(argument0)
                        return call.view(result)
                    },
                    member("func semanticContentAttribute(_ value: Choice.ElementSemanticContentAttribute) -> Self") {
                        call in
                        let receiver = try call.receiver(conformingTo: (any ElementView).self)
                        let argument0 = try call.argument(0, as: Choice.ElementSemanticContentAttribute.self)
                        let result: any ElementView = receiver.semanticContentAttribute(argument0)
                        return call.view(result)
                    },
                    member("func tintColor(_ value: Color) -> Self") { call in
                        let receiver = try call.receiver(conformingTo: (any ElementView).self)
                        let argument0 = try call.argument(0, as: Color.self)
                        let result: any ElementView = receiver.tintColor(argument0)
                        return call.view(result)
                    },
                    member("func topSpacing(_ value: Double) -> Self") { call in
                        let receiver = try call.receiver(conformingTo: (any ElementView).self)
                        let argument0 = try call.argument(0, as: Double.self)
                        let result: any ElementView = receiver.topSpacing(argument0)
                        return call.view(result)
                    },
                    member("func trailingSpacing(_ value: Double) -> Self") { call in
                        let receiver = try call.receiver(conformingTo: (any ElementView).self)
                        let argument0 = try call.argument(0, as: Double.self)
                        let result: any ElementView = receiver.trailingSpacing(argument0)
                        return call.view(result)
                    },
                    member("func verticalContentCompressionResistancePriority(_ value: Double) -> Self") { call in
                        let receiver = try call.receiver(conformingTo: (any ElementView).self)
                        let argument0 = try call.argument(0, as: Double.self)
                        let result: any ElementView = receiver.verticalContentCompressionResistancePriority(argument0)
                        return call.view(result)
                    },
                    member("func verticalContentHuggingPriority(_ value: Double) -> Self") { call in
                        let receiver = try call.receiver(conformingTo: (any ElementView).self)
                        let argument0 = try call.argument(0, as: Double.self)
                        let result: any ElementView = receiver.verticalContentHuggingPriority(argument0)
                        return call.view(result)
                    },
                    member("func weight(_ value: Double) -> Self") { call in
                        let receiver = try call.receiver(conformingTo: (any ElementView).self)
                        let argument0 = try call.argument(0, as: Double.self)
                        let result: any ElementView = receiver.weight(argument0)
                        return call.view(result)
                    },
                    member("func width(_ value: Double) -> Self") { call in
                        let receiver = try call.receiver(conformingTo: (any ElementView).self)
                        let argument0 = try call.argument(0, as: Double.self)
                        let result: any ElementView = receiver.width(argument0)
                        return call.view(result)
                    },
                ]
            },
            NativeDeclaration(
                "extension Choice",
                nested: [
                    NativeDeclaration("enum ElementAnchor: String, Sendable") {
                        [
                            NativeMember("case all, bottom, leading, left, none, right, top, trailing")
                        ]
                    }
                ]),
            NativeDeclaration(
                "extension Choice",
                nested: [
                    NativeDeclaration("enum ElementSemanticContentAttribute: String, Sendable") {
                        [
                            NativeMember("case unspecified, playback, spatial, forceLeftToRight, forceRightToLeft")
                        ]
                    }
                ]),
            NativeDeclaration("struct UIActivityIndicatorView: ElementView") {
                [
                    member("init()") { call in
                        return try call.result(UIActivityIndicatorView())
                    },
                    member(
                        """
                        func activityIndicatorViewStyle(_ value: Choice.ActivityActivityIndicatorViewStyle) -> Self
                        """
                    ) { call in
                        let receiver = try call.receiver(as: UIActivityIndicatorView.self)
                        let argument0 = try call.argument(0, as: Choice.ActivityActivityIndicatorViewStyle.self)
                        return try call.result(receiver.activityIndicatorViewStyle(argument0))
                    },
                    member("func animating(_ value: Bool) -> Self") { call in
                        let receiver = try call.receiver(as: UIActivityIndicatorView.self)
                        let argument0 = try call.argument(0, as: Bool.self)
                        return try call.result(receiver.animating(argument0))
                    },
                    member("func color(_ value: Color) -> Self") { call in
                        let receiver = try call.receiver(as: UIActivityIndicatorView.self)
                        let argument0 = try call.argument(0, as: Color.self)
                        return try call.result(receiver.color(argument0))
                    },
                    member("func hidesWhenStopped(_ value: Bool) -> Self") { call in
                        let receiver = try call.receiver(as: UIActivityIndicatorView.self)
                        let argument0 = try call.argument(0, as: Bool.self)
                        return try call.result(receiver.hidesWhenStopped(argument0))
                    },
                    member("func style(_ value: Choice.ActivityStyle) -> Self") { call in
                        let receiver = try call.receiver(as: UIActivityIndicatorView.self)
                        let argument0 = try call.argument(0, as: Choice.ActivityStyle.self)
                        return try call.result(receiver.style(argument0))
                    },
                ]
            },
            NativeDeclaration(
                "extension Choice",
                nested: [
                    NativeDeclaration("enum ActivityActivityIndicatorViewStyle: String, Sendable") {
                        [
                            NativeMember("case medium, large, gray, white, whiteLarge")
                        ]
                    }
                ]),
            NativeDeclaration(
                "extension Choice",
                nested: [
                    NativeDeclaration("enum ActivityStyle: String, Sendable") {
                        [
                            NativeMember("case medium, large, gray, white, whiteLarge")
                        ]
                    }
                ]),
            NativeDeclaration("struct LMAnchorView: ElementView") {
                [
                    member("init(@ViewBuilder content: () -> some View = { EmptyView() })") { call in
                        let argument0 = { @MainActor [callback = call.callback(0)] () -> BridgedView in
                            callback.result([])
                        }
                        return try call.result(LMAnchorView(content: argument0))
                    }
                ]
            },
            NativeDeclaration("struct Item: ElementView") {
                [
                    member("init()") { call in
                        return try call.result(Item())
                    },
                    member("func badgeValue(_ value: LocalizedStringKey) -> Self") { call in
                        let receiver = try call.receiver(as: Item.self)
                        let argument0 = try call.argument(0, as: LocalizedStringKey.self)
                        return try call.result(receiver.badgeValue(argument0))
                    },
                    member("func image(_ value: Image) -> Self") { call in
                        let receiver = try call.receiver(as: Item.self)
                        let argument0 = try call.argument(0, as: Image.self)
                        return try call.result(receiver.image(argument0))
                    },
                    member("func name(_ value: LocalizedStringKey) -> Self") { call in
                        let receiver = try call.receiver(as: Item.self)
                        let argument0 = try call.argument(0, as: LocalizedStringKey.self)
                        return try call.result(receiver.name(argument0))
                    },
                    member("func selected(_ value: Bool) -> Self") { call in
                        let receiver = try call.receiver(as: Item.self)
                        let argument0 = try call.argument(0, as: Bool.self)
                        return try call.result(receiver.selected(argument0))
                    },
                    member("func selectedImage(_ value: Image) -> Self") { call in
                        let receiver = try call.receiver(as: Item.self)
                        let argument0 = try call.argument(0, as: Image.self)
                        return try call.result(receiver.selectedImage(argument0))
                    },
                    member("func systemImage(_ value: LocalizedStringKey) -> Self") { call in
                        let receiver = try call.receiver(as: Item.self)
                        let argument0 = try call.argument(0, as: LocalizedStringKey.self)
                        return try call.result(receiver.systemImage(argument0))
                    },
                    member("func title(_ value: LocalizedStringKey) -> Self") { call in
                        let receiver = try call.receiver(as: Item.self)
                        let argument0 = try call.argument(0, as: LocalizedStringKey.self)
                        return try call.result(receiver.title(argument0))
                    },
                    member("func type(_ value: Choice.BarItemType) -> Self") { call in
                        let receiver = try call.receiver(as: Item.self)
                        let argument0 = try call.argument(0, as: Choice.BarItemType.self)
                        return try call.result(receiver.type(argument0))
                    },
                ]
            },
            NativeDeclaration(
                "extension Choice",
                nested: [
                    NativeDeclaration("enum BarItemType: String, Sendable") {
                        [
                            NativeMember(
                                """
                                case done, cancel, edit, save, undo, redo,
                                add, compose, reply, action, organize,
                                bookmarks, search, refresh
                                """
                            ),
                            NativeMember(
                                """
                                case stop, camera, trash, play, pause,
                                rewind, fastForward, pageCurl, close,
                                flexibleSpace, fixedSpace, more
                                """
                            ),
                            NativeMember(
                                """
                                case favorites, featured, topRated, recents,
                                contacts, history, downloads, mostRecent,
                                mostViewed
                                """
                            ),
                        ]
                    }
                ]),
            NativeDeclaration("struct UIButton: ElementView") {
                [
                    member("init(@ViewBuilder content: () -> some View = { EmptyView() })") { call in
                        let argument0 = { @MainActor [callback = call.callback(0)] () -> BridgedView in
                            callback.result([])
                        }
                        return try call.result(UIButton(content: argument0))
                    },
                    member("func attributedTitle(_ value: LocalizedStringKey) -> Self") { call in
                        let receiver = try call.receiver(as: UIButton.self)
                        let argument0 = try call.argument(0, as: LocalizedStringKey.self)
                        return try call.result(receiver.attributedTitle(argument0))
                    },
                    member("func configuration(_ value: Choice.ButtonConfiguration) -> Self") { call in
                        let receiver = try call.receiver(as: UIButton.self)
                        let argument0 = try call.argument(0, as: Choice.ButtonConfiguration.self)
                        return try call.result(receiver.configuration(argument0))
                    },
                    member("func configurationBaseBackgroundColor(_ value: Color) -> Self") { call in
                        let receiver = try call.receiver(as: UIButton.self)
                        let argument0 = try call.argument(0, as: Color.self)
                        return try call.result(receiver.configurationBaseBackgroundColor(argument0))
                    },
                    member("func configurationBaseForegroundColor(_ value: Color) -> Self") { call in
                        let receiver = try call.receiver(as: UIButton.self)
                        let argument0 = try call.argument(0, as: Color.self)
                        return try call.result(receiver.configurationBaseForegroundColor(argument0))
                    },
                    member("func configurationButtonSize(_ value: Choice.ButtonConfigurationButtonSize) -> Self") {
                        call in
                        let receiver = try call.receiver(as: UIButton.self)
                        let argument0 = try call.argument(0, as: Choice.ButtonConfigurationButtonSize.self)
                        return try call.result(receiver.configurationButtonSize(argument0))
                    },
                    member("func configurationContentInsets(_ value: EdgeInsets) -> Self") { call in
                        let receiver = try call.receiver(as: UIButton.self)
                        let argument0 = try call.argument(0, as: EdgeInsets.self)
                        return try call.result(receiver.configurationContentInsets(argument0))
                    },
                    member("func configurationCornerStyle(_ value: Choice.ButtonConfigurationCornerStyle) -> Self") {
                        call in
                        let receiver = try call.receiver(as: UIButton.self)
                        let argument0 = try call.argument(0, as: Choice.ButtonConfigurationCornerStyle.self)
                        return try call.result(receiver.configurationCornerStyle(argument0))
                    },
                    member("func configurationImagePadding(_ value: Double) -> Self") { call in
                        let receiver = try call.receiver(as: UIButton.self)
                        let argument0 = try call.argument(0, as: Double.self)
                        return try call.result(receiver.configurationImagePadding(argument0))
                    },
                    member(
                        """
                        func configurationImagePlacement(_ value: Choice.ButtonConfigurationImagePlacement) -> Self
                        """
                    ) { call in
                        let receiver = try call.receiver(as: UIButton.self)
                        let argument0 = try call.argument(0, as: Choice.ButtonConfigurationImagePlacement.self)
                        return try call.result(receiver.configurationImagePlacement(argument0))
                    },
                    member("func configurationShowsActivityIndicator(_ value: Bool) -> Self") { call in
                        let receiver = try call.receiver(as: UIButton.self)
                        let argument0 = try call.argument(0, as: Bool.self)
                        return try call.result(receiver.configurationShowsActivityIndicator(argument0))
                    },
                    member("func configurationSubtitle(_ value: LocalizedStringKey) -> Self") { call in
                        let receiver = try call.receiver(as: UIButton.self)
                        let argument0 = try call.argument(0, as: LocalizedStringKey.self)
                        return try call.result(receiver.configurationSubtitle(argument0))
                    },
                    member("func contentEdgeInsetBottom(_ value: Double) -> Self") { call in
                        let receiver = try call.receiver(as: UIButton.self)
                        let argument0 = try call.argument(0, as: Double.self)
                        return try call.result(receiver.contentEdgeInsetBottom(argument0))
                    },
                    member("func contentEdgeInsetLeft(_ value: Double) -> Self") { call in
                        let receiver = try call.receiver(as: UIButton.self)
                        let argument0 = try call.argument(0, as: Double.self)
                        return try call.result(receiver.contentEdgeInsetLeft(argument0))
                    },
                    member("func contentEdgeInsetRight(_ value: Double) -> Self") { call in
                        let receiver = try call.receiver(as: UIButton.self)
                        let argument0 = try call.argument(0, as: Double.self)
                        return try call.result(receiver.contentEdgeInsetRight(argument0))
                    },
                    member("func contentEdgeInsetTop(_ value: Double) -> Self") { call in
                        let receiver = try call.receiver(as: UIButton.self)
                        let argument0 = try call.argument(0, as: Double.self)
                        return try call.result(receiver.contentEdgeInsetTop(argument0))
                    },
                    member("func contentEdgeInsets(_ value: EdgeInsets) -> Self") { call in
                        let receiver = try call.receiver(as: UIButton.self)
                        let argument0 = try call.argument(0, as: EdgeInsets.self)
                        return try call.result(receiver.contentEdgeInsets(argument0))
                    },
                    member(
                        """
                        func contentHorizontalAlignment(_ value: Choice.ButtonContentHorizontalAlignment) -> Self
                        """
                    ) { call in
                        let receiver = try call.receiver(as: UIButton.self)
                        let argument0 = try call.argument(0, as: Choice.ButtonContentHorizontalAlignment.self)
                        return try call.result(receiver.contentHorizontalAlignment(argument0))
                    },
                    member("func contentVerticalAlignment(_ value: Choice.ButtonContentVerticalAlignment) -> Self") {
                        call in
                        let receiver = try call.receiver(as: UIButton.self)
                        let argument0 = try call.argument(0, as: Choice.ButtonContentVerticalAlignment.self)
                        return try call.result(receiver.contentVerticalAlignment(argument0))
                    },
                    member("func disabledAttributedTitle(_ value: LocalizedStringKey) -> Self") { call in
                        let receiver = try call.receiver(as: UIButton.self)
                        let argument0 = try call.argument(0, as: LocalizedStringKey.self)
                        return try call.result(receiver.disabledAttributedTitle(argument0))
                    },
                    member("func disabledImage(_ value: Image) -> Self") { call in
                        let receiver = try call.receiver(as: UIButton.self)
                        let argument0 = try call.argument(0, as: Image.self)
                        return try call.result(receiver.disabledImage(argument0))
                    },
                    member("func disabledTitle(_ value: LocalizedStringKey) -> Self") { call in
                        let receiver = try call.receiver(as: UIButton.self)
                        let argument0 = try call.argument(0, as: LocalizedStringKey.self)
                        return try call.result(receiver.disabledTitle(argument0))
                    },
                    member("func disabledTitleColor(_ value: Color) -> Self") { call in
                        let receiver = try call.receiver(as: UIButton.self)
                        let argument0 = try call.argument(0, as: Color.self)
                        return try call.result(receiver.disabledTitleColor(argument0))
                    },
                    member("func font(_ value: Font) -> Self") { call in
                        let receiver = try call.receiver(as: UIButton.self)
                        let argument0 = try call.argument(0, as: Font.self)
                        return try call.result(receiver.font(argument0))
                    },
                    member("func highlighted(_ value: Bool) -> Self") { call in
                        let receiver = try call.receiver(as: UIButton.self)
                        let argument0 = try call.argument(0, as: Bool.self)
                        return try call.result(receiver.highlighted(argument0))
                    },
                    member("func highlightedAttributedTitle(_ value: LocalizedStringKey) -> Self") { call in
                        let receiver = try call.receiver(as: UIButton.self)
                        let argument0 = try call.argument(0, as: LocalizedStringKey.self)
                        return try call.result(receiver.highlightedAttributedTitle(argument0))
                    },
                    member("func highlightedImage(_ value: Image) -> Self") { call in
                        let receiver = try call.receiver(as: UIButton.self)
                        let argument0 = try call.argument(0, as: Image.self)
                        return try call.result(receiver.highlightedImage(argument0))
                    },
                    member("func highlightedTitle(_ value: LocalizedStringKey) -> Self") { call in
                        let receiver = try call.receiver(as: UIButton.self)
                        let argument0 = try call.argument(0, as: LocalizedStringKey.self)
                        return try call.result(receiver.highlightedTitle(argument0))
                    },
                    member("func highlightedTitleColor(_ value: Color) -> Self") { call in
                        let receiver = try call.receiver(as: UIButton.self)
                        let argument0 = try call.argument(0, as: Color.self)
                        return try call.result(receiver.highlightedTitleColor(argument0))
                    },
                    member("func image(_ value: Image) -> Self") { call in
                        let receiver = try call.receiver(as: UIButton.self)
                        let argument0 = try call.argument(0, as: Image.self)
                        return try call.result(receiver.image(argument0))
                    },
                    member("func imageEdgeInsetBottom(_ value: Double) -> Self") { call in
                        let receiver = try call.receiver(as: UIButton.self)
                        let argument0 = try call.argument(0, as: Double.self)
                        return try call.result(receiver.imageEdgeInsetBottom(argument0))
                    },
                    member("func imageEdgeInsetLeft(_ value: Double) -> Self") { call in
                        let receiver = try call.receiver(as: UIButton.self)
                        let argument0 = try call.argument(0, as: Double.self)
                        return try call.result(receiver.imageEdgeInsetLeft(argument0))
                    },
                    member("func imageEdgeInsetRight(_ value: Double) -> Self") { call in
                        let receiver = try call.receiver(as: UIButton.self)
                        let argument0 = try call.argument(0, as: Double.self)
                        return try call.result(receiver.imageEdgeInsetRight(argument0))
                    },
                    member("func imageEdgeInsetTop(_ value: Double) -> Self") { call in
                        let receiver = try call.receiver(as: UIButton.self)
                        let argument0 = try call.argument(0, as: Double.self)
                        return try call.result(receiver.imageEdgeInsetTop(argument0))
                    },
                    member("func imageEdgeInsets(_ value: EdgeInsets) -> Self") { call in
                        let receiver = try call.receiver(as: UIButton.self)
                        let argument0 = try call.argument(0, as: EdgeInsets.self)
                        return try call.result(receiver.imageEdgeInsets(argument0))
                    },
                    member("func normalAttributedTitle(_ value: LocalizedStringKey) -> Self") { call in
                        let receiver = try call.receiver(as: UIButton.self)
                        let argument0 = try call.argument(0, as: LocalizedStringKey.self)
                        return try call.result(receiver.normalAttributedTitle(argument0))
                    },
                    member("func normalImage(_ value: Image) -> Self") { call in
                        let receiver = try call.receiver(as: UIButton.self)
                        let argument0 = try call.argument(0, as: Image.self)
                        return try call.result(receiver.normalImage(argument0))
                    },
                    member("func normalTitle(_ value: LocalizedStringKey) -> Self") { call in
                        let receiver = try call.receiver(as: UIButton.self)
                        let argument0 = try call.argument(0, as: LocalizedStringKey.self)
                        return try call.result(receiver.normalTitle(argument0))
                    },
                    member("func normalTitleColor(_ value: Color) -> Self") { call in
                        let receiver = try call.receiver(as: UIButton.self)
                        let argument0 = try call.argument(0, as: Color.self)
                        return try call.result(receiver.normalTitleColor(argument0))
                    },
                    member("func selected(_ value: Bool) -> Self") { call in
                        let receiver = try call.receiver(as: UIButton.self)
                        let argument0 = try call.argument(0, as: Bool.self)
                        return try call.result(receiver.selected(argument0))
                    },
                    member("func selectedAttributedTitle(_ value: LocalizedStringKey) -> Self") { call in
                        let receiver = try call.receiver(as: UIButton.self)
                        let argument0 = try call.argument(0, as: LocalizedStringKey.self)
                        return try call.result(receiver.selectedAttributedTitle(argument0))
                    },
                    member("func selectedImage(_ value: Image) -> Self") { call in
                        let receiver = try call.receiver(as: UIButton.self)
                        let argument0 = try call.argument(0, as: Image.self)
                        return try call.result(receiver.selectedImage(argument0))
                    },
                    member("func selectedTitle(_ value: LocalizedStringKey) -> Self") { call in
                        let receiver = try call.receiver(as: UIButton.self)
                        let argument0 = try call.argument(0, as: LocalizedStringKey.self)
                        return try call.result(receiver.selectedTitle(argument0))
                    },
                    member("func selectedTitleColor(_ value: Color) -> Self") { call in
                        let receiver = try call.receiver(as: UIButton.self)
                        let argument0 = try call.argument(0, as: Color.self)
                        return try call.result(receiver.selectedTitleColor(argument0))
                    },
                    member("func style(_ value: Choice.ButtonStyle) -> Self") { call in
                        let receiver = try call.receiver(as: UIButton.self)
                        let argument0 = try call.argument(0, as: Choice.ButtonStyle.self)
                        return try call.result(receiver.style(argument0))
                    },
                    member("func systemImage(_ value: LocalizedStringKey) -> Self") { call in
                        let receiver = try call.receiver(as: UIButton.self)
                        let argument0 = try call.argument(0, as: LocalizedStringKey.self)
                        return try call.result(receiver.systemImage(argument0))
                    },
                    member("func title(_ value: LocalizedStringKey) -> Self") { call in
                        let receiver = try call.receiver(as: UIButton.self)
                        let argument0 = try call.argument(0, as: LocalizedStringKey.self)
                        return try call.result(receiver.title(argument0))
                    },
                    member("func titleColor(_ value: Color) -> Self") { call in
                        let receiver = try call.receiver(as: UIButton.self)
                        let argument0 = try call.argument(0, as: Color.self)
                        return try call.result(receiver.titleColor(argument0))
                    },
                    member("func titleEdgeInsetBottom(_ value: Double) -> Self") { call in
                        let receiver = try call.receiver(as: UIButton.self)
                        let argument0 = try call.argument(0, as: Double.self)
                        return try call.result(receiver.titleEdgeInsetBottom(argument0))
                    },
                    member("func titleEdgeInsetLeft(_ value: Double) -> Self") { call in
                        let receiver = try call.receiver(as: UIButton.self)
                        let argument0 = try call.argument(0, as: Double.self)
                        return try call.result(receiver.titleEdgeInsetLeft(argument0))
                    },
                    member("func titleEdgeInsetRight(_ value: Double) -> Self") { call in
                        let receiver = try call.receiver(as: UIButton.self)
                        let argument0 = try call.argument(0, as: Double.self)
                        return try call.result(receiver.titleEdgeInsetRight(argument0))
                    },
                    member("func titleEdgeInsetTop(_ value: Double) -> Self") { call in
                        let receiver = try call.receiver(as: UIButton.self)
                        let argument0 = try call.argument(0, as: Double.self)
                        return try call.result(receiver.titleEdgeInsetTop(argument0))
                    },
                    member("func titleEdgeInsets(_ value: EdgeInsets) -> Self") { call in
                        let receiver = try call.receiver(as: UIButton.self)
                        let argument0 = try call.argument(0, as: EdgeInsets.self)
                        return try call.result(receiver.titleEdgeInsets(argument0))
                    },
                    member("func titleLabelAdjustsFontSizeToFitWidth(_ value: Bool) -> Self") { call in
                        let receiver = try call.receiver(as: UIButton.self)
                        let argument0 = try call.argument(0, as: Bool.self)
                        return try call.result(receiver.titleLabelAdjustsFontSizeToFitWidth(argument0))
                    },
                    member("func titleLabelAttributedText(_ value: LocalizedStringKey) -> Self") { call in
                        let receiver = try call.receiver(as: UIButton.self)
                        let argument0 = try call.argument(0, as: LocalizedStringKey.self)
                        return try call.result(receiver.titleLabelAttributedText(argument0))
                    },
                    member("func titleLabelFont(_ value: Font) -> Self") { call in
                        let receiver = try call.receiver(as: UIButton.self)
                        let argument0 = try call.argument(0, as: Font.self)
                        return try call.result(receiver.titleLabelFont(argument0))
                    },
                    member("func titleLabelLineBreakMode(_ value: Choice.ButtonTitleLabelLineBreakMode) -> Self") {
                        call in
                        let receiver = try call.receiver(as: UIButton.self)
                        let argument0 = try call.argument(0, as: Choice.ButtonTitleLabelLineBreakMode.self)
                        return try call.result(receiver.titleLabelLineBreakMode(argument0))
                    },
                    member("func titleLabelMinimumScaleFactor(_ value: Double) -> Self") { call in
                        let receiver = try call.receiver(as: UIButton.self)
                        let argument0 = try call.argument(0, as: Double.self)
                        return try call.result(receiver.titleLabelMinimumScaleFactor(argument0))
                    },
                    member("func titleLabelNumberOfLines(_ value: Double) -> Self") { call in
                        let receiver = try call.receiver(as: UIButton.self)
                        let argument0 = try call.argument(0, as: Double.self)
                        return try call.result(receiver.titleLabelNumberOfLines(argument0))
                    },
                    member("func titleLabelPreferredMaxLayoutWidth(_ value: Double) -> Self") { call in
                        let receiver = try call.receiver(as: UIButton.self)
                        let argument0 = try call.argument(0, as: Double.self)
                        return try call.result(receiver.titleLabelPreferredMaxLayoutWidth(argument0))
                    },
                    member("func titleLabelText(_ value: LocalizedStringKey) -> Self") { call in
                        let receiver = try call.receiver(as: UIButton.self)
                        let argument0 = try call.argument(0, as: LocalizedStringKey.self)
                        return try call.result(receiver.titleLabelText(argument0))
                    },
                    member("func titleLabelTextAlignment(_ value: Choice.ButtonTitleLabelTextAlignment) -> Self") {
                        call in
                        let receiver = try call.receiver(as: UIButton.self)
                        let argument0 = try call.argument(0, as: Choice.ButtonTitleLabelTextAlignment.self)
                        return try call.result(receiver.titleLabelTextAlignment(argument0))
                    },
                    member("func titleLabelTextColor(_ value: Color) -> Self") { call in
                        let receiver = try call.receiver(as: UIButton.self)
                        let argument0 = try call.argument(0, as: Color.self)
                        return try call.result(receiver.titleLabelTextColor(argument0))
                    },
                ]
            },
            NativeDeclaration(
                "extension Choice",
                nested: [
                    NativeDeclaration("enum ButtonConfiguration: String, Sendable") {
                        [
                            NativeMember(
                                """
                                case plain, gray, tinted, filled,
                                borderless, bordered, borderedTinted,
                                borderedProminent
                                """
                            )
                        ]
                    }
                ]),
            NativeDeclaration(
                "extension Choice",
                nested: [
                    NativeDeclaration("enum ButtonConfigurationButtonSize: String, Sendable") {
                        [
                            NativeMember("case mini, small, medium, large")
                        ]
                    }
                ]),
            NativeDeclaration(
                "extension Choice",
                nested: [
                    NativeDeclaration("enum ButtonConfigurationCornerStyle: String, Sendable") {
                        [
                            NativeMember("case fixed, dynamic, small, medium, large, capsule")
                        ]
                    }
                ]),
            NativeDeclaration(
                "extension Choice",
                nested: [
                    NativeDeclaration("enum ButtonConfigurationImagePlacement: String, Sendable") {
                        [
                            NativeMember("case leading, trailing, top, bottom")
                        ]
                    }
                ]),
            NativeDeclaration(
                "extension Choice",
                nested: [
                    NativeDeclaration("enum ButtonContentHorizontalAlignment: String, Sendable") {
                        [
                            NativeMember("case center, fill, leading, trailing, left, right, top, bottom")
                        ]
                    }
                ]),
            NativeDeclaration(
                "extension Choice",
                nested: [
                    NativeDeclaration("enum ButtonContentVerticalAlignment: String, Sendable") {
                        [
                            NativeMember("case center, fill, leading, trailing, left, right, top, bottom")
                        ]
                    }
                ]),
            NativeDeclaration(
                "extension Choice",
                nested: [
                    NativeDeclaration("enum ButtonStyle: String, Sendable") {
                        [
                            NativeMember(
                                """
                                case customButton, systemButton,
                                detailDisclosureButton, infoLightButton,
                                infoDarkButton, contactAddButton
                                """
                            ),
                            NativeMember("case plainButton"),
                        ]
                    }
                ]),
            NativeDeclaration(
                "extension Choice",
                nested: [
                    NativeDeclaration("enum ButtonTitleLabelLineBreakMode: String, Sendable") {
                        [
                            NativeMember(
                                """
                                case byWordWrapping, byCharWrapping,
                                byClipping, byTruncatingHead,
                                byTruncatingMiddle, byTruncatingTail
                                """
                            )
                        ]
                    }
                ]),
            NativeDeclaration(
                "extension Choice",
                nested: [
                    NativeDeclaration("enum ButtonTitleLabelTextAlignment: String, Sendable") {
                        [
                            NativeMember("case natural, left, center, right, justified, trailing")
                        ]
                    }
                ]),
            NativeDeclaration("struct LMTableViewCell: CellElement") {
                [
                    member("init(@ViewBuilder content: () -> some View = { EmptyView() })") { call in
                        let argument0 = { @MainActor [callback = call.callback(0)] () -> BridgedView in
                            callback.result([])
                        }
                        return try call.result(LMTableViewCell(content: argument0))
                    }
                ]
            },
            NativeDeclaration("struct UITableViewCell: CellElement") {
                [
                    member("init(@ViewBuilder content: () -> some View = { EmptyView() })") { call in
                        let argument0 = { @MainActor [callback = call.callback(0)] () -> BridgedView in
                            callback.result([])
                        }
                        return try call.result(UITableViewCell(content: argument0))
                    }
                ]
            },
            NativeDeclaration("protocol CellElement: ElementView"),
            NativeDeclaration("extension CellElement") {
                [
                    member("func accessoryType(_ value: Choice.CellAccessoryType) -> Self") { call in
                        let receiver = try call.receiver(conformingTo: (any CellElement).self)
                        let argument0 = try call.argument(0, as: Choice.CellAccessoryType.self)
                        let result: any CellElement = receiver.accessoryType(argument0)
                        return call.view(result)
                    },
                    member("func checked(_ value: Bool) -> Self") { call in
                        let receiver = try call.receiver(conformingTo: (any CellElement).self)
                        let argument0 = try call.argument(0, as: Bool.self)
                        let result: any CellElement = receiver.checked(argument0)
                        return call.view(result)
                    },
                    member("func detailTextLabelAdjustsFontSizeToFitWidth(_ value: Bool) -> Self") { call in
                        let receiver = try call.receiver(conformingTo: (any CellElement).self)
                        let argument0 = try call.argument(0, as: Bool.self)
                        let result: any CellElement = receiver.detailTextLabelAdjustsFontSizeToFitWidth(argument0)
                        return call.view(result)
                    },
                    member("func detailTextLabelAttributedText(_ value: LocalizedStringKey) -> Self") { call in
                        let receiver = try call.receiver(conformingTo: (any CellElement).self)
                        let argument0 = try call.argument(0, as: LocalizedStringKey.self)
                        let result: any CellElement = receiver.detailTextLabelAttributedText(argument0)
                        return call.view(result)
                    },
                    member("func detailTextLabelFont(_ value: Font) -> Self") { call in
                        let receiver = try call.receiver(conformingTo: (any CellElement).self)
                        let argument0 = try call.argument(0, as: Font.self)
                        let result: any CellElement = receiver.detailTextLabelFont(argument0)
                        return call.view(result)
                    },
                    member(
                        """
                        func detailTextLabelLineBreakMode(_ value: Choice.CellDetailTextLabelLineBreakMode) -> Self
                        """
                    ) { call in
                        let receiver = try call.receiver(conformingTo: (any CellElement).self)
                        let argument0 = try call.argument(0, as: Choice.CellDetailTextLabelLineBreakMode.self)
                        let result: any CellElement = receiver.detailTextLabelLineBreakMode(argument0)
                        return call.view(result)
                    },
                    member("func detailTextLabelMinimumScaleFactor(_ value: Double) -> Self") { call in
                        let receiver = try call.receiver(conformingTo: (any CellElement).self)
                        let argument0 = try call.argument(0, as: Double.self)
                        let result: any CellElement = receiver.detailTextLabelMinimumScaleFactor(argument0)
                        return call.view(result)
                    },
                    member("func detailTextLabelNumberOfLines(_ value: Double) -> Self") { call in
                        let receiver = try call.receiver(conformingTo: (any CellElement).self)
                        let argument0 = try call.argument(0, as: Double.self)
                        let result: any CellElement = receiver.detailTextLabelNumberOfLines(argument0)
                        return call.view(result)
                    },
                    member("func detailTextLabelPreferredMaxLayoutWidth(_ value: Double) -> Self") { call in
                        let receiver = try call.receiver(conformingTo: (any CellElement).self)
                        let argument0 = try call.argument(0, as: Double.self)
                        let result: any CellElement = receiver.detailTextLabelPreferredMaxLayoutWidth(argument0)
                        return call.view(result)
                    },
                    member("func detailTextLabelText(_ value: LocalizedStringKey) -> Self") { call in
                        let receiver = try call.receiver(conformingTo: (any CellElement).self)
                        let argument0 = try call.argument(0, as: LocalizedStringKey.self)
                        let result: any CellElement = receiver.detailTextLabelText(argument0)
                        return call.view(result)
                    },
                    member(
                        """
                        func detailTextLabelTextAlignment(_ value: Choice.CellDetailTextLabelTextAlignment) -> Self
                        """
                    ) { call in
                        let receiver = try call.receiver(conformingTo: (any CellElement).self)
                        let argument0 = try call.argument(0, as: Choice.CellDetailTextLabelTextAlignment.self)
                        let result: any CellElement = receiver.detailTextLabelTextAlignment(argument0)
                        return call.view(result)
                    },
                    member("func detailTextLabelTextColor(_ value: Color) -> Self") { call in
                        let receiver = try call.receiver(conformingTo: (any CellElement).self)
                        let argument0 = try call.argument(0, as: Color.self)
                        let result: any CellElement = receiver.detailTextLabelTextColor(argument0)
                        return call.view(result)
                    },
                    member("func imageViewContentMode(_ value: Choice.CellImageViewContentMode) -> Self") { call in
                        let receiver = try call.receiver(conformingTo: (any CellElement).self)
                        let argument0 = try call.argument(0, as: Choice.CellImageViewContentMode.self)
                        let result: any CellElement = receiver.imageViewContentMode(argument0)
                        return call.view(result)
                    },
                    member("func imageViewImage(_ value: Image) -> Self") { call in
                        let receiver = try call.receiver(conformingTo: (any CellElement).self)
                        let argument0 = try call.argument(0, as: Image.self)
                        let result: any CellElement = receiver.imageViewImage(argument0)
                        return call.view(result)
                    },
                    member("func imageViewSymbolFont(_ value: Font) -> Self") { call in
                        let receiver = try call.receiver(conformingTo: (any CellElement).self)
                        let argument0 = try call.argument(0, as: Font.self)
                        let result: any CellElement = receiver.imageViewSymbolFont(argument0)
                        return call.view(result)
                    },
                    member("func imageViewSystemImage(_ value: LocalizedStringKey) -> Self") { call in
                        let receiver = try call.receiver(conformingTo: (any CellElement).self)
                        let argument0 = try call.argument(0, as: LocalizedStringKey.self)
                        let result: any CellElement = receiver.imageViewSystemImage(argument0)
                        return call.view(result)
                    },
                    member("func imageViewTintColor(_ value: Color) -> Self") { call in
                        let receiver = try call.receiver(conformingTo: (any CellElement).self)
                        let argument0 = try call.argument(0, as: Color.self)
                        let result: any CellElement = receiver.imageViewTintColor(argument0)
                        return call.view(result)
                    },
                    member("func selected(_ value: Bool) -> Self") { call in
                        let receiver = try call.receiver(conformingTo: (any CellElement).self)
                        let argument0 = try call.argument(0, as: Bool.self)
                        let result: any CellElement = receiver.selected(argument0)
                        return call.view(result)
                    },
                    member("func selectionStyle(_ value: Choice.CellSelectionStyle) -> Self") { call in
                        let receiver = try call.receiver(conformingTo: (any CellElement).self)
                        let argument0 = try call.argument(0, as: Choice.CellSelectionStyle.self)
                        let result: any CellElement = receiver.selectionStyle(argument0)
                        return call.view(result)
                    },
                    member("func style(_ value: Choice.CellStyle) -> Self") { call in
                        let receiver = try call.receiver(conformingTo: (any CellElement).self)
                        let argument0 = try call.argument(0, as: Choice.CellStyle.self)
                        let result: any CellElement = receiver.style(argument0)
                        return call.view(result)
                    },
                    member("func textLabelAdjustsFontSizeToFitWidth(_ value: Bool) -> Self") { call in
                        let receiver = try call.receiver(conformingTo: (any CellElement).self)
                        let argument0 = try call.argument(0, as: Bool.self)
                        let result: any CellElement = receiver.textLabelAdjustsFontSizeToFitWidth(argument0)
                        return call.view(result)
                    },
                    member("func textLabelAttributedText(_ value: LocalizedStringKey) -> Self") { call in
                        let receiver = try call.receiver(conformingTo: (any CellElement).self)
                        let argument0 = try call.argument(0, as: LocalizedStringKey.self)
                        let result: any CellElement = receiver.textLabelAttributedText(argument0)
                        return call.view(result)
                    },
                    member("func textLabelFont(_ value: Font) -> Self") { call in
                        let receiver = try call.receiver(conformingTo: (any CellElement).self)
                        let argument0 = try call.argument(0, as: Font.self)
                        let result: any CellElement = receiver.textLabelFont(argument0)
                        return call.view(result)
                    },
                    member("func textLabelLineBreakMode(_ value: Choice.CellTextLabelLineBreakMode) -> Self") { call in
                        let receiver = try call.receiver(conformingTo: (any CellElement).self)
                        let argument0 = try call.argument(0, as: Choice.CellTextLabelLineBreakMode.self)
                        let result: any CellElement = receiver.textLabelLineBreakMode(argument0)
                        return call.view(result)
                    },
                    member("func textLabelMinimumScaleFactor(_ value: Double) -> Self") { call in
                        let receiver = try call.receiver(conformingTo: (any CellElement).self)
                        let argument0 = try call.argument(0, as: Double.self)
                        let result: any CellElement = receiver.textLabelMinimumScaleFactor(argument0)
                        return call.view(result)
                    },
                    member("func textLabelNumberOfLines(_ value: Double) -> Self") { call in
                        let receiver = try call.receiver(conformingTo: (any CellElement).self)
                        let argument0 = try call.argument(0, as: Double.self)
                        let result: any CellElement = receiver.textLabelNumberOfLines(argument0)
                        return call.view(result)
                    },
                    member("func textLabelPreferredMaxLayoutWidth(_ value: Double) -> Self") { call in
                        let receiver = try call.receiver(conformingTo: (any CellElement).self)
                        let argument0 = try call.argument(0, as: Double.self)
                        let result: any CellElement = receiver.textLabelPreferredMaxLayoutWidth(argument0)
                        return call.view(result)
                    },
                    member("func textLabelText(_ value: LocalizedStringKey) -> Self") { call in
                        let receiver = try call.receiver(conformingTo: (any CellElement).self)
                        let argument0 = try call.argument(0, as: LocalizedStringKey.self)
                        let result: any CellElement = receiver.textLabelText(argument0)
                        return call.view(result)
                    },
                    member("func textLabelTextAlignment(_ value: Choice.CellTextLabelTextAlignment) -> Self") { call in
                        let receiver = try call.receiver(conformingTo: (any CellElement).self)
                        let argument0 = try call.argument(0, as: Choice.CellTextLabelTextAlignment.self)
                        let result: any CellElement = receiver.textLabelTextAlignment(argument0)
                        return call.view(result)
                    },
                    member("func textLabelTextColor(_ value: Color) -> Self") { call in
                        let receiver = try call.receiver(conformingTo: (any CellElement).self)
                        let argument0 = try call.argument(0, as: Color.self)
                        let result: any CellElement = receiver.textLabelTextColor(argument0)
                        return call.view(result)
                    },
                    member("func backgroundView(@ViewBuilder _ content: () -> some View) -> Self") { call in
                        let receiver = try call.receiver(conformingTo: (any CellElement).self)
                        let argument0 = { @MainActor [callback = call.callback(0)] () -> BridgedView in
                            callback.result([])
                        }
                        let result: any CellElement = receiver.backgroundView(argument0)
                        return call.view(result)
                    },
                    member("func multipleSelectionBackgroundView(@ViewBuilder _ content: () -> some View) -> Self") {
                        call in
                        let receiver = try call.receiver(conformingTo: (any CellElement).self)
                        let argument0 = { @MainActor [callback = call.callback(0)] () -> BridgedView in
                            callback.result([])
                        }
                        let result: any CellElement = receiver.multipleSelectionBackgroundView(argument0)
                        return call.view(result)
                    },
                    member("func selectedBackgroundView(@ViewBuilder _ content: () -> some View) -> Self") { call in
                        let receiver = try call.receiver(conformingTo: (any CellElement).self)
                        let argument0 = { @MainActor [callback = call.callback(0)] () -> BridgedView in
                            callback.result([])
                        }
                        let result: any CellElement = receiver.selectedBackgroundView(argument0)
                        return call.view(result)
                    },
                ]
            },
            NativeDeclaration(
                "extension Choice",
                nested: [
                    NativeDeclaration("enum CellAccessoryType: String, Sendable") {
                        [
                            NativeMember(
                                "case none, disclosureIndicator, detailDisclosureButton, checkmark, detailButton")
                        ]
                    }
                ]),
            NativeDeclaration(
                "extension Choice",
                nested: [
                    NativeDeclaration("enum CellDetailTextLabelLineBreakMode: String, Sendable") {
                        [
                            NativeMember(
                                """
                                case byWordWrapping, byCharWrapping,
                                byClipping, byTruncatingHead,
                                byTruncatingMiddle, byTruncatingTail
                                """
                            )
                        ]
                    }
                ]),
            NativeDeclaration(
                "extension Choice",
                nested: [
                    NativeDeclaration("enum CellDetailTextLabelTextAlignment: String, Sendable") {
                        [
                            NativeMember("case natural, left, center, right, justified, trailing")
                        ]
                    }
                ]),
            NativeDeclaration(
                "extension Choice",
                nested: [
                    NativeDeclaration("enum CellImageViewContentMode: String, Sendable") {
                        [
                            NativeMember(
                                """
                                case scaleToFill, scaleAspectFit,
                                scaleAspectFill, redraw, center, top,
                                bottom, left, right, topLeft, topRight
                                """
                            ),
                            NativeMember("case bottomLeft, bottomRight"),
                        ]
                    }
                ]),
            NativeDeclaration(
                "extension Choice",
                nested: [
                    NativeDeclaration("enum CellSelectionStyle: String, Sendable") {
                        [
                            NativeMember("case none, blue, gray, `default`")
                        ]
                    }
                ]),
            NativeDeclaration(
                "extension Choice",
                nested: [
                    NativeDeclaration("enum CellStyle: String, Sendable") {
                        [
                            NativeMember(
                                """
                                case defaultTableViewCell,
                                subtitleTableViewCell, value1TableViewCell,
                                value2TableViewCell
                                """
                            )
                        ]
                    }
                ]),
            NativeDeclaration(
                "extension Choice",
                nested: [
                    NativeDeclaration("enum CellTextLabelLineBreakMode: String, Sendable") {
                        [
                            NativeMember(
                                """
                                case byWordWrapping, byCharWrapping,
                                byClipping, byTruncatingHead,
                                byTruncatingMiddle, byTruncatingTail
                                """
                            )
                        ]
                    }
                ]),
            NativeDeclaration(
                "extension Choice",
                nested: [
                    NativeDeclaration("enum CellTextLabelTextAlignment: String, Sendable") {
                        [
                            NativeMember("case natural, left, center, right, justified, trailing")
                        ]
                    }
                ]),
            NativeDeclaration("struct LMCollectionViewCell: CollectionCellElement") {
                [
                    member("init(@ViewBuilder content: () -> some View = { EmptyView() })") { call in
                        let argument0 = { @MainActor [callback = call.callback(0)] () -> BridgedView in
                            callback.result([])
                        }
                        return try call.result(LMCollectionViewCell(content: argument0))
                    }
                ]
            },
            NativeDeclaration("struct UICollectionViewCell: CollectionCellElement") {
                [
                    member("init(@ViewBuilder content: () -> some View = { EmptyView() })") { call in
                        let argument0 = { @MainActor [callback = call.callback(0)] () -> BridgedView in
                            callback.result([])
                        }
                        return try call.result(UICollectionViewCell(content: argument0))
                    }
                ]
            },
            NativeDeclaration("protocol CollectionCellElement: ElementView"),
            NativeDeclaration("extension CollectionCellElement") {
                [
                    member("func selected(_ value: Bool) -> Self") { call in
                        let receiver = try call.receiver(conformingTo: (any CollectionCellElement).self)
                        let argument0 = try call.argument(0, as: Bool.self)
                        let result: any CollectionCellElement = receiver.selected(argument0)
                        return call.view(result)
                    },
                    member("func backgroundView(@ViewBuilder _ content: () -> some View) -> Self") { call in
                        let receiver = try call.receiver(conformingTo: (any CollectionCellElement).self)
                        let argument0 = { @MainActor [callback = call.callback(0)] () -> BridgedView in
                            callback.result([])
                        }
                        let result: any CollectionCellElement = receiver.backgroundView(argument0)
                        return call.view(result)
                    },
                    member("func selectedBackgroundView(@ViewBuilder _ content: () -> some View) -> Self") { call in
                        let receiver = try call.receiver(conformingTo: (any CollectionCellElement).self)
                        let argument0 = { @MainActor [callback = call.callback(0)] () -> BridgedView in
                            callback.result([])
                        }
                        let result: any CollectionCellElement = receiver.selectedBackgroundView(argument0)
                        return call.view(result)
                    },
                ]
            },
            NativeDeclaration("struct LMCollectionView: CollectionElement") {
                [
                    member("init(@ViewBuilder content: () -> some View = { EmptyView() })") { call in
                        let argument0 = { @MainActor [callback = call.callback(0)] () -> BridgedView in
                            callback.result([])
                        }
                        return try call.result(LMCollectionView(content: argument0))
                    }
                ]
            },
            NativeDeclaration("struct UICollectionView: CollectionElement") {
                [
                    member("init(@ViewBuilder content: () -> some View = { EmptyView() })") { call in
                        let argument0 = { @MainActor [callback = call.callback(0)] () -> BridgedView in
                            callback.result([])
                        }
                        return try call.result(UICollectionView(content: argument0))
                    }
                ]
            },
            NativeDeclaration("protocol CollectionElement: ElementView"),
            NativeDeclaration("extension CollectionElement") {
                [
                    member("func collectionViewLayoutEstimatedItemHeight(_ value: Double) -> Self") { call in
                        let receiver = try call.receiver(conformingTo: (any CollectionElement).self)
                        let argument0 = try call.argument(0, as: Double.self)
                        let result: any CollectionElement = receiver.collectionViewLayoutEstimatedItemHeight(argument0)
                        return call.view(result)
                    },
                    member("func collectionViewLayoutEstimatedItemWidth(_ value: Double) -> Self") { call in
                        let receiver = try call.receiver(conformingTo: (any CollectionElement).self)
                        let argument0 = try call.argument(0, as: Double.self)
                        let result: any CollectionElement = receiver.collectionViewLayoutEstimatedItemWidth(argument0)
                        return call.view(result)
                    },
                    member("func collectionViewLayoutItemHeight(_ value: Double) -> Self") { call in
                        let receiver = try call.receiver(conformingTo: (any CollectionElement).self)
                        let argument0 = try call.argument(0, as: Double.self)
                        let result: any CollectionElement = receiver.collectionViewLayoutItemHeight(argument0)
                        return call.view(result)
                    },
                    member("func collectionViewLayoutItemWidth(_ value: Double) -> Self") { call in
                        let receiver = try call.receiver(conformingTo: (any CollectionElement).self)
                        let argument0 = try call.argument(0, as: Double.self)
                        let result: any CollectionElement = receiver.collectionViewLayoutItemWidth(argument0)
                        return call.view(result)
                    },
                    member("func collectionViewLayoutMinimumInteritemSpacing(_ value: Double) -> Self") { call in
                        let receiver = try call.receiver(conformingTo: (any CollectionElement).self)
                        let argument0 = try call.argument(0, as: Double.self)
                        let result: any CollectionElement = receiver.collectionViewLayoutMinimumInteritemSpacing(
                            argument0)
                        return call.view(result)
                    },
                    member("func collectionViewLayoutMinimumLineSpacing(_ value: Double) -> Self") { call in
                        let receiver = try call.receiver(conformingTo: (any CollectionElement).self)
                        let argument0 = try call.argument(0, as: Double.self)
                        let result: any CollectionElement = receiver.collectionViewLayoutMinimumLineSpacing(argument0)
                        return call.view(result)
                    },
                    member(
                        """
                        func collectionViewLayoutScrollDirection(_ value: Choice.CollectionCollectionViewLayoutScrollDirection) -> Self
                        """
                    ) { call in
                        let receiver = try call.receiver(conformingTo: (any CollectionElement).self)
                        let argument0 = try call.argument(
                            0, as: Choice.CollectionCollectionViewLayoutScrollDirection.self)
                        let result: any CollectionElement = receiver.collectionViewLayoutScrollDirection(argument0)
                        return call.view(result)
                    },
                    member("func collectionViewLayoutSectionInset(_ value: EdgeInsets) -> Self") { call in
                        let receiver = try call.receiver(conformingTo: (any CollectionElement).self)
                        let argument0 = try call.argument(0, as: EdgeInsets.self)
                        let result: any CollectionElement = receiver.collectionViewLayoutSectionInset(argument0)
                        return call.view(result)
                    },
                    member("func collectionViewLayoutSectionInsetBottom(_ value: Double) -> Self") { call in
                        let receiver = try call.receiver(conformingTo: (any CollectionElement).self)
                        let argument0 = try call.argument(0, as: Double.self)
                        let result: any CollectionElement = receiver.collectionViewLayoutSectionInsetBottom(argument0)
                        return call.view(result)
                    },
                    member("func collectionViewLayoutSectionInsetLeft(_ value: Double) -> Self") { call in
                        let receiver = try call.receiver(conformingTo: (any CollectionElement).self)
                        let argument0 = try call.argument(0, as: Double.self)
                        let result: any CollectionElement = receiver.collectionViewLayoutSectionInsetLeft(argument0)
                        return call.view(result)
                    },
                    member("func collectionViewLayoutSectionInsetRight(_ value: Double) -> Self") { call in
                        let receiver = try call.receiver(conformingTo: (any CollectionElement).self)
                        let argument0 = try call.argument(0, as: Double.self)
                        let result: any CollectionElement = receiver.collectionViewLayoutSectionInsetRight(argument0)
                        return call.view(result)
                    },
                    member("func collectionViewLayoutSectionInsetTop(_ value: Double) -> Self") { call in
                        let receiver = try call.receiver(conformingTo: (any CollectionElement).self)
                        let argument0 = try call.argument(0, as: Double.self)
                        let result: any CollectionElement = receiver.collectionViewLayoutSectionInsetTop(argument0)
                        return call.view(result)
                    },
                    member("func contentInset(_ value: EdgeInsets) -> Self") { call in
                        let receiver = try call.receiver(conformingTo: (any CollectionElement).self)
                        let argument0 = try call.argument(0, as: EdgeInsets.self)
                        let result: any CollectionElement = receiver.contentInset(argument0)
                        return call.view(result)
                    },
                    member("func contentInsetBottom(_ value: Double) -> Self") { call in
                        let receiver = try call.receiver(conformingTo: (any CollectionElement).self)
                        let argument0 = try call.argument(0, as: Double.self)
                        let result: any CollectionElement = receiver.contentInsetBottom(argument0)
                        return call.view(result)
                    },
                    member("func contentInsetLeft(_ value: Double) -> Self") { call in
                        let receiver = try call.receiver(conformingTo: (any CollectionElement).self)
                        let argument0 = try call.argument(0, as: Double.self)
                        let result: any CollectionElement = receiver.contentInsetLeft(argument0)
                        return call.view(result)
                    },
                    member("func contentInsetRight(_ value: Double) -> Self") { call in
                        let receiver = try call.receiver(conformingTo: (any CollectionElement).self)
                        let argument0 = try call.argument(0, as: Double.self)
                        let result: any CollectionElement = receiver.contentInsetRight(argument0)
                        return call.view(result)
                    },
                    member("func contentInsetTop(_ value: Double) -> Self") { call in
                        let receiver = try call.receiver(conformingTo: (any CollectionElement).self)
                        let argument0 = try call.argument(0, as: Double.self)
                        let result: any CollectionElement = receiver.contentInsetTop(argument0)
                        return call.view(result)
                    },
                    member("func backgroundView(@ViewBuilder _ content: () -> some View) -> Self") { call in
                        let receiver = try call.receiver(conformingTo: (any CollectionElement).self)
                        let argument0 = { @MainActor [callback = call.callback(0)] () -> BridgedView in
                            callback.result([])
                        }
                        let result: any CollectionElement = receiver.backgroundView(argument0)
                        return call.view(result)
                    },
                    member("func refreshControl(@ViewBuilder _ content: () -> some View) -> Self") { call in
                        let receiver = try call.receiver(conformingTo: (any CollectionElement).self)
                        let argument0 = { @MainActor [callback = call.callback(0)] () -> BridgedView in
                            callback.result([])
                        }
                        let result: any CollectionElement = receiver.refreshControl(argument0)
                        return call.view(result)
                    },
                ]
            },
            NativeDeclaration(
                "extension Choice",
                nested: [
                    NativeDeclaration("enum CollectionCollectionViewLayoutScrollDirection: String, Sendable") {
                        [
                            NativeMember("case horizontal, vertical")
                        ]
                    }
                ]),
            NativeDeclaration("struct ConstraintView: ElementView") {
                [
                    member("init(@ViewBuilder content: () -> some View = { EmptyView() })") { call in
                        let argument0 = { @MainActor [callback = call.callback(0)] () -> BridgedView in
                            callback.result([])
                        }
                        return try call.result(ConstraintView(content: argument0))
                    }
                ]
            },
            NativeDeclaration("struct UIDatePicker: ElementView") {
                [
                    member("init()") { call in
                        return try call.result(UIDatePicker())
                    },
                    member("func countDownDuration(_ value: Double) -> Self") { call in
                        let receiver = try call.receiver(as: UIDatePicker.self)
                        let argument0 = try call.argument(0, as: Double.self)
                        return try call.result(receiver.countDownDuration(argument0))
                    },
                    member("func datePickerMode(_ value: Choice.DatePickerDatePickerMode) -> Self") { call in
                        let receiver = try call.receiver(as: UIDatePicker.self)
                        let argument0 = try call.argument(0, as: Choice.DatePickerDatePickerMode.self)
                        return try call.result(receiver.datePickerMode(argument0))
                    },
                    member("func minuteInterval(_ value: Double) -> Self") { call in
                        let receiver = try call.receiver(as: UIDatePicker.self)
                        let argument0 = try call.argument(0, as: Double.self)
                        return try call.result(receiver.minuteInterval(argument0))
                    },
                ]
            },
            NativeDeclaration(
                "extension Choice",
                nested: [
                    NativeDeclaration("enum DatePickerDatePickerMode: String, Sendable") {
                        [
                            NativeMember("case time, date, dateAndTime, countDownTimer")
                        ]
                    }
                ]),
            NativeDeclaration("struct UIVisualEffectView: ElementView") {
                [
                    member("init(@ViewBuilder content: () -> some View = { EmptyView() })") { call in
                        let argument0 = { @MainActor [callback = call.callback(0)] () -> BridgedView in
                            callback.result([])
                        }
                        return try call.result(UIVisualEffectView(content: argument0))
                    },
                    member("func style(_ value: Choice.EffectStyle) -> Self") { call in
                        let receiver = try call.receiver(as: UIVisualEffectView.self)
                        let argument0 = try call.argument(0, as: Choice.EffectStyle.self)
                        return try call.result(receiver.style(argument0))
                    },
                ]
            },
            NativeDeclaration(
                "extension Choice",
                nested: [
                    NativeDeclaration("enum EffectStyle: String, Sendable") {
                        [
                            NativeMember(
                                """
                                case extraLightBlurEffectView,
                                lightBlurEffectView, darkBlurEffectView,
                                extraDarkBlurEffectView
                                """
                            ),
                            NativeMember("case regularBlurEffectView, prominentBlurEffectView"),
                        ]
                    }
                ]),
            NativeDeclaration("struct LMTableViewHeaderFooterView: HeaderFooterElement") {
                [
                    member("init(@ViewBuilder content: () -> some View = { EmptyView() })") { call in
                        let argument0 = { @MainActor [callback = call.callback(0)] () -> BridgedView in
                            callback.result([])
                        }
                        return try call.result(LMTableViewHeaderFooterView(content: argument0))
                    }
                ]
            },
            NativeDeclaration("struct UITableViewHeaderFooterView: HeaderFooterElement") {
                [
                    member("init(@ViewBuilder content: () -> some View = { EmptyView() })") { call in
                        let argument0 = { @MainActor [callback = call.callback(0)] () -> BridgedView in
                            callback.result([])
                        }
                        return try call.result(UITableViewHeaderFooterView(content: argument0))
                    }
                ]
            },
            NativeDeclaration("struct SectionFooter: HeaderFooterElement") {
                [
                    member("init(@ViewBuilder content: () -> some View = { EmptyView() })") { call in
                        let argument0 = { @MainActor [callback = call.callback(0)] () -> BridgedView in
                            callback.result([])
                        }
                        return try call.result(SectionFooter(content: argument0))
                    }
                ]
            },
            NativeDeclaration("struct SectionHeader: HeaderFooterElement") {
                [
                    member("init(@ViewBuilder content: () -> some View = { EmptyView() })") { call in
                        let argument0 = { @MainActor [callback = call.callback(0)] () -> BridgedView in
                            callback.result([])
                        }
                        return try call.result(SectionHeader(content: argument0))
                    }
                ]
            },
            NativeDeclaration("protocol HeaderFooterElement: ElementView"),
            NativeDeclaration("extension HeaderFooterElement") {
                [
                    member("func detailTextLabelAdjustsFontSizeToFitWidth(_ value: Bool) -> Self") { call in
                        let receiver = try call.receiver(conformingTo: (any HeaderFooterElement).self)
                        let argument0 = try call.argument(0, as: Bool.self)
                        let result: any HeaderFooterElement = receiver.detailTextLabelAdjustsFontSizeToFitWidth(
                            argument0)
                        return call.view(result)
                    },
                    member("func detailTextLabelAttributedText(_ value: LocalizedStringKey) -> Self") { call in
                        let receiver = try call.receiver(conformingTo: (any HeaderFooterElement).self)
                        let argument0 = try call.argument(0, as: LocalizedStringKey.self)
                        let result: any HeaderFooterElement = receiver.detailTextLabelAttributedText(argument0)
                        return call.view(result)
                    },
                    member("func detailTextLabelFont(_ value: Font) -> Self") { call in
                        let receiver = try call.receiver(conformingTo: (any HeaderFooterElement).self)
                        let argument0 = try call.argument(0, as: Font.self)
                        let result: any HeaderFooterElement = receiver.detailTextLabelFont(argument0)
                        return call.view(result)
                    },
                    member(
                        """
                        func detailTextLabelLineBreakMode(_ value: Choice.HeaderFooterDetailTextLabelLineBreakMode) -> Self
                        """
                    ) { call in
                        let receiver = try call.receiver(conformingTo: (any HeaderFooterElement).self)
                        let argument0 = try call.argument(0, as: Choice.HeaderFooterDetailTextLabelLineBreakMode.self)
                        let result: any HeaderFooterElement = receiver.detailTextLabelLineBreakMode(argument0)
                        return call.view(result)
                    },
                    member("func detailTextLabelMinimumScaleFactor(_ value: Double) -> Self") { call in
                        let receiver = try call.receiver(conformingTo: (any HeaderFooterElement).self)
                        let argument0 = try call.argument(0, as: Double.self)
                        let result: any HeaderFooterElement = receiver.detailTextLabelMinimumScaleFactor(argument0)
                        return call.view(result)
                    },
                    member("func detailTextLabelNumberOfLines(_ value: Double) -> Self") { call in
                        let receiver = try call.receiver(conformingTo: (any HeaderFooterElement).self)
                        let argument0 = try call.argument(0, as: Double.self)
                        let result: any HeaderFooterElement = receiver.detailTextLabelNumberOfLines(argument0)
                        return call.view(result)
                    },
                    member("func detailTextLabelPreferredMaxLayoutWidth(_ value: Double) -> Self") { call in
                        let receiver = try call.receiver(conformingTo: (any HeaderFooterElement).self)
                        let argument0 = try call.argument(0, as: Double.self)
                        let result: any HeaderFooterElement = receiver.detailTextLabelPreferredMaxLayoutWidth(argument0)
                        return call.view(result)
                    },
                    member("func detailTextLabelText(_ value: LocalizedStringKey) -> Self") { call in
                        let receiver = try call.receiver(conformingTo: (any HeaderFooterElement).self)
                        let argument0 = try call.argument(0, as: LocalizedStringKey.self)
                        let result: any HeaderFooterElement = receiver.detailTextLabelText(argument0)
                        return call.view(result)
                    },
                    member(
                        """
                        func detailTextLabelTextAlignment(_ value: Choice.HeaderFooterDetailTextLabelTextAlignment) -> Self
                        """
                    ) { call in
                        let receiver = try call.receiver(conformingTo: (any HeaderFooterElement).self)
                        let argument0 = try call.argument(0, as: Choice.HeaderFooterDetailTextLabelTextAlignment.self)
                        let result: any HeaderFooterElement = receiver.detailTextLabelTextAlignment(argument0)
                        return call.view(result)
                    },
                    member("func detailTextLabelTextColor(_ value: Color) -> Self") { call in
                        let receiver = try call.receiver(conformingTo: (any HeaderFooterElement).self)
                        let argument0 = try call.argument(0, as: Color.self)
                        let result: any HeaderFooterElement = receiver.detailTextLabelTextColor(argument0)
                        return call.view(result)
                    },
                    member("func textLabelAdjustsFontSizeToFitWidth(_ value: Bool) -> Self") { call in
                        let receiver = try call.receiver(conformingTo: (any HeaderFooterElement).self)
                        let argument0 = try call.argument(0, as: Bool.self)
                        let result: any HeaderFooterElement = receiver.textLabelAdjustsFontSizeToFitWidth(argument0)
                        return call.view(result)
                    },
                    member("func textLabelAttributedText(_ value: LocalizedStringKey) -> Self") { call in
                        let receiver = try call.receiver(conformingTo: (any HeaderFooterElement).self)
                        let argument0 = try call.argument(0, as: LocalizedStringKey.self)
                        let result: any HeaderFooterElement = receiver.textLabelAttributedText(argument0)
                        return call.view(result)
                    },
                    member("func textLabelFont(_ value: Font) -> Self") { call in
                        let receiver = try call.receiver(conformingTo: (any HeaderFooterElement).self)
                        let argument0 = try call.argument(0, as: Font.self)
                        let result: any HeaderFooterElement = receiver.textLabelFont(argument0)
                        return call.view(result)
                    },
                    member("func textLabelLineBreakMode(_ value: Choice.HeaderFooterTextLabelLineBreakMode) -> Self") {
                        call in
                        let receiver = try call.receiver(conformingTo: (any HeaderFooterElement).self)
                        let argument0 = try call.argument(0, as: Choice.HeaderFooterTextLabelLineBreakMode.self)
                        let result: any HeaderFooterElement = receiver.textLabelLineBreakMode(argument0)
                        return call.view(result)
                    },
                    member("func textLabelMinimumScaleFactor(_ value: Double) -> Self") { call in
                        let receiver = try call.receiver(conformingTo: (any HeaderFooterElement).self)
                        let argument0 = try call.argument(0, as: Double.self)
                        let result: any HeaderFooterElement = receiver.textLabelMinimumScaleFactor(argument0)
                        return call.view(result)
                    },
                    member("func textLabelNumberOfLines(_ value: Double) -> Self") { call in
                        let receiver = try call.receiver(conformingTo: (any HeaderFooterElement).self)
                        let argument0 = try call.argument(0, as: Double.self)
                        let result: any HeaderFooterElement = receiver.textLabelNumberOfLines(argument0)
                        return call.view(result)
                    },
                    member("func textLabelPreferredMaxLayoutWidth(_ value: Double) -> Self") { call in
                        let receiver = try call.receiver(conformingTo: (any HeaderFooterElement).self)
                        let argument0 = try call.argument(0, as: Double.self)
                        let result: any HeaderFooterElement = receiver.textLabelPreferredMaxLayoutWidth(argument0)
                        return call.view(result)
                    },
                    member("func textLabelText(_ value: LocalizedStringKey) -> Self") { call in
                        let receiver = try call.receiver(conformingTo: (any HeaderFooterElement).self)
                        let argument0 = try call.argument(0, as: LocalizedStringKey.self)
                        let result: any HeaderFooterElement = receiver.textLabelText(argument0)
                        return call.view(result)
                    },
                    member("func textLabelTextAlignment(_ value: Choice.HeaderFooterTextLabelTextAlignment) -> Self") {
                        call in
                        let receiver = try call.receiver(conformingTo: (any HeaderFooterElement).self)
                        let argument0 = try call.argument(0, as: Choice.HeaderFooterTextLabelTextAlignment.self)
                        let result: any HeaderFooterElement = receiver.textLabelTextAlignment(argument0)
                        return call.view(result)
                    },
                    member("func textLabelTextColor(_ value: Color) -> Self") { call in
                        let receiver = try call.receiver(conformingTo: (any HeaderFooterElement).self)
                        let argument0 = try call.argument(0, as: Color.self)
                        let result: any HeaderFooterElement = receiver.textLabelTextColor(argument0)
                        return call.view(result)
                    },
                    member("func title(_ value: LocalizedStringKey) -> Self") { call in
                        let receiver = try call.receiver(conformingTo: (any HeaderFooterElement).self)
                        let argument0 = try call.argument(0, as: LocalizedStringKey.self)
                        let result: any HeaderFooterElement = receiver.title(argument0)
                        return call.view(result)
                    },
                    member("func backgroundView(@ViewBuilder _ content: () -> some View) -> Self") { call in
                        let receiver = try call.receiver(conformingTo: (any HeaderFooterElement).self)
                        let argument0 = { @MainActor [callback = call.callback(0)] () -> BridgedView in
                            callback.result([])
                        }
                        let result: any HeaderFooterElement = receiver.backgroundView(argument0)
                        return call.view(result)
                    },
                ]
            },
            NativeDeclaration(
                "extension Choice",
                nested: [
                    NativeDeclaration("enum HeaderFooterDetailTextLabelLineBreakMode: String, Sendable") {
                        [
                            NativeMember(
                                """
                                case byWordWrapping, byCharWrapping,
                                byClipping, byTruncatingHead,
                                byTruncatingMiddle, byTruncatingTail
                                """
                            )
                        ]
                    }
                ]),
            NativeDeclaration(
                "extension Choice",
                nested: [
                    NativeDeclaration("enum HeaderFooterDetailTextLabelTextAlignment: String, Sendable") {
                        [
                            NativeMember("case natural, left, center, right, justified, trailing")
                        ]
                    }
                ]),
            NativeDeclaration(
                "extension Choice",
                nested: [
                    NativeDeclaration("enum HeaderFooterTextLabelLineBreakMode: String, Sendable") {
                        [
                            NativeMember(
                                """
                                case byWordWrapping, byCharWrapping,
                                byClipping, byTruncatingHead,
                                byTruncatingMiddle, byTruncatingTail
                                """
                            )
                        ]
                    }
                ]),
            NativeDeclaration(
                "extension Choice",
                nested: [
                    NativeDeclaration("enum HeaderFooterTextLabelTextAlignment: String, Sendable") {
                        [
                            NativeMember("case natural, left, center, right, justified, trailing")
                        ]
                    }
                ]),
            NativeDeclaration("struct UIImageView: ElementView") {
                [
                    member("init()") { call in
                        return try call.result(UIImageView())
                    },
                    member("func contentMode(_ value: Choice.ImageContentMode) -> Self") { call in
                        let receiver = try call.receiver(as: UIImageView.self)
                        let argument0 = try call.argument(0, as: Choice.ImageContentMode.self)
                        return try call.result(receiver.contentMode(argument0))
                    },
                    member("func image(_ value: Image) -> Self") { call in
                        let receiver = try call.receiver(as: UIImageView.self)
                        let argument0 = try call.argument(0, as: Image.self)
                        return try call.result(receiver.image(argument0))
                    },
                    member("func symbolFont(_ value: Font) -> Self") { call in
                        let receiver = try call.receiver(as: UIImageView.self)
                        let argument0 = try call.argument(0, as: Font.self)
                        return try call.result(receiver.symbolFont(argument0))
                    },
                    member("func systemImage(_ value: LocalizedStringKey) -> Self") { call in
                        let receiver = try call.receiver(as: UIImageView.self)
                        let argument0 = try call.argument(0, as: LocalizedStringKey.self)
                        return try call.result(receiver.systemImage(argument0))
                    },
                    member("func overlayContent(@ViewBuilder _ content: () -> some View) -> Self") { call in
                        let receiver = try call.receiver(as: UIImageView.self)
                        let argument0 = { @MainActor [callback = call.callback(0)] () -> BridgedView in
                            callback.result([])
                        }
                        return try call.result(receiver.overlayContent(argument0))
                    },
                ]
            },
            NativeDeclaration(
                "extension Choice",
                nested: [
                    NativeDeclaration("enum ImageContentMode: String, Sendable") {
                        [
                            NativeMember(
                                """
                                case scaleToFill, scaleAspectFit,
                                scaleAspectFill, redraw, center, top,
                                bottom, left, right, topLeft, topRight
                                """
                            ),
                            NativeMember("case bottomLeft, bottomRight"),
                        ]
                    }
                ]),
            NativeDeclaration("struct UILabel: ElementView") {
                [
                    member("init()") { call in
                        return try call.result(UILabel())
                    },
                    member("func adjustsFontSizeToFitWidth(_ value: Bool) -> Self") { call in
                        let receiver = try call.receiver(as: UILabel.self)
                        let argument0 = try call.argument(0, as: Bool.self)
                        return try call.result(receiver.adjustsFontSizeToFitWidth(argument0))
                    },
                    member("func attributedText(_ value: LocalizedStringKey) -> Self") { call in
                        let receiver = try call.receiver(as: UILabel.self)
                        let argument0 = try call.argument(0, as: LocalizedStringKey.self)
                        return try call.result(receiver.attributedText(argument0))
                    },
                    member("func font(_ value: Font) -> Self") { call in
                        let receiver = try call.receiver(as: UILabel.self)
                        let argument0 = try call.argument(0, as: Font.self)
                        return try call.result(receiver.font(argument0))
                    },
                    member("func lineBreakMode(_ value: Choice.LabelLineBreakMode) -> Self") { call in
                        let receiver = try call.receiver(as: UILabel.self)
                        let argument0 = try call.argument(0, as: Choice.LabelLineBreakMode.self)
                        return try call.result(receiver.lineBreakMode(argument0))
                    },
                    member("func minimumScaleFactor(_ value: Double) -> Self") { call in
                        let receiver = try call.receiver(as: UILabel.self)
                        let argument0 = try call.argument(0, as: Double.self)
                        return try call.result(receiver.minimumScaleFactor(argument0))
                    },
                    member("func numberOfLines(_ value: Double) -> Self") { call in
                        let receiver = try call.receiver(as: UILabel.self)
                        let argument0 = try call.argument(0, as: Double.self)
                        return try call.result(receiver.numberOfLines(argument0))
                    },
                    member("func preferredMaxLayoutWidth(_ value: Double) -> Self") { call in
                        let receiver = try call.receiver(as: UILabel.self)
                        let argument0 = try call.argument(0, as: Double.self)
                        return try call.result(receiver.preferredMaxLayoutWidth(argument0))
                    },
                    member("func text(_ value: LocalizedStringKey) -> Self") { call in
                        let receiver = try call.receiver(as: UILabel.self)
                        let argument0 = try call.argument(0, as: LocalizedStringKey.self)
                        return try call.result(receiver.text(argument0))
                    },
                    member("func textAlignment(_ value: Choice.LabelTextAlignment) -> Self") { call in
                        let receiver = try call.receiver(as: UILabel.self)
                        let argument0 = try call.argument(0, as: Choice.LabelTextAlignment.self)
                        return try call.result(receiver.textAlignment(argument0))
                    },
                    member("func textColor(_ value: Color) -> Self") { call in
                        let receiver = try call.receiver(as: UILabel.self)
                        let argument0 = try call.argument(0, as: Color.self)
                        return try call.result(receiver.textColor(argument0))
                    },
                ]
            },
            NativeDeclaration(
                "extension Choice",
                nested: [
                    NativeDeclaration("enum LabelLineBreakMode: String, Sendable") {
                        [
                            NativeMember(
                                """
                                case byWordWrapping, byCharWrapping,
                                byClipping, byTruncatingHead,
                                byTruncatingMiddle, byTruncatingTail
                                """
                            )
                        ]
                    }
                ]),
            NativeDeclaration(
                "extension Choice",
                nested: [
                    NativeDeclaration("enum LabelTextAlignment: String, Sendable") {
                        [
                            NativeMember("case natural, left, center, right, justified, trailing")
                        ]
                    }
                ]),
            NativeDeclaration("struct LMLayerView: ElementView") {
                [
                    member("init(@ViewBuilder content: () -> some View = { EmptyView() })") { call in
                        let argument0 = { @MainActor [callback = call.callback(0)] () -> BridgedView in
                            callback.result([])
                        }
                        return try call.result(LMLayerView(content: argument0))
                    }
                ]
            },
            NativeDeclaration("struct LMLinearGradientView: ElementView") {
                [
                    member("init(@ViewBuilder content: () -> some View = { EmptyView() })") { call in
                        let argument0 = { @MainActor [callback = call.callback(0)] () -> BridgedView in
                            callback.result([])
                        }
                        return try call.result(LMLinearGradientView(content: argument0))
                    },
                    member("func colors(_ value: Color...) -> Self") { call in
                        let receiver = try call.receiver(as: LMLinearGradientView.self)
                        let argument0 = try call.argument(0, as: [Color].self)
                        return try call.result(receiver.colors(array: argument0))
                    },
                    member("func endX(_ value: Double) -> Self") { call in
                        let receiver = try call.receiver(as: LMLinearGradientView.self)
                        let argument0 = try call.argument(0, as: Double.self)
                        return try call.result(receiver.endX(argument0))
                    },
                    member("func endY(_ value: Double) -> Self") { call in
                        let receiver = try call.receiver(as: LMLinearGradientView.self)
                        let argument0 = try call.argument(0, as: Double.self)
                        return try call.result(receiver.endY(argument0))
                    },
                    member("func locations(_ value: Double...) -> Self") { call in
                        let receiver = try call.receiver(as: LMLinearGradientView.self)
                        let argument0 = try call.argument(0, as: [Double].self)
                        return try call.result(receiver.locations(array: argument0))
                    },
                    member("func startX(_ value: Double) -> Self") { call in
                        let receiver = try call.receiver(as: LMLinearGradientView.self)
                        let argument0 = try call.argument(0, as: Double.self)
                        return try call.result(receiver.startX(argument0))
                    },
                    member("func startY(_ value: Double) -> Self") { call in
                        let receiver = try call.receiver(as: LMLinearGradientView.self)
                        let argument0 = try call.argument(0, as: Double.self)
                        return try call.result(receiver.startY(argument0))
                    },
                ]
            },
            NativeDeclaration("struct LMColumnView: LinearElement") {
                [
                    member("init(@ViewBuilder content: () -> some View = { EmptyView() })") { call in
                        let argument0 = { @MainActor [callback = call.callback(0)] () -> BridgedView in
                            callback.result([])
                        }
                        return try call.result(LMColumnView(content: argument0))
                    }
                ]
            },
            NativeDeclaration("struct LMRowView: LinearElement") {
                [
                    member("init(@ViewBuilder content: () -> some View = { EmptyView() })") { call in
                        let argument0 = { @MainActor [callback = call.callback(0)] () -> BridgedView in
                            callback.result([])
                        }
                        return try call.result(LMRowView(content: argument0))
                    }
                ]
            },
            NativeDeclaration("protocol LinearElement: ElementView"),
            NativeDeclaration("extension LinearElement") {
                [
                    member("func alignToBaseline(_ value: Bool) -> Self") { call in
                        let receiver = try call.receiver(conformingTo: (any LinearElement).self)
                        let argument0 = try call.argument(0, as: Bool.self)
                        let result: any LinearElement = receiver.alignToBaseline(argument0)
                        return call.view(result)
                    },
                    member("func alignToGrid(_ value: Bool) -> Self") { call in
                        let receiver = try call.receiver(conformingTo: (any LinearElement).self)
                        let argument0 = try call.argument(0, as: Bool.self)
                        let result: any LinearElement = receiver.alignToGrid(argument0)
                        return call.view(result)
                    },
                    member("func alignment(_ value: Choice.LinearAlignment) -> Self") { call in
                        let receiver = try call.receiver(conformingTo: (any LinearElement).self)
                        let argument0 = try call.argument(0, as: Choice.LinearAlignment.self)
                        let result: any LinearElement = receiver.alignment(argument0)
                        return call.view(result)
                    },
                    member("func baseline(_ value: Choice.LinearBaseline) -> Self") { call in
                        let receiver = try call.receiver(conformingTo: (any LinearElement).self)
                        let argument0 = try call.argument(0, as: Choice.LinearBaseline.self)
                        let result: any LinearElement = receiver.baseline(argument0)
                        return call.view(result)
                    },
                    member("func horizontalAlignment(_ value: Choice.LinearHorizontalAlignment) -> Self") { call in
                        let receiver = try call.receiver(conformingTo: (any LinearElement).self)
                        let argument0 = try call.argument(0, as: Choice.LinearHorizontalAlignment.self)
                        let result: any LinearElement = receiver.horizontalAlignment(argument0)
                        return call.view(result)
                    },
                    member("func spacing(_ value: Double) -> Self") { call in
                        let receiver = try call.receiver(conformingTo: (any LinearElement).self)
                        let argument0 = try call.argument(0, as: Double.self)
                        let result: any LinearElement = receiver.spacing(argument0)
                        return call.view(result)
                    },
                    member("func verticalAlignment(_ value: Choice.LinearVerticalAlignment) -> Self") { call in
                        let receiver = try call.receiver(conformingTo: (any LinearElement).self)
                        let argument0 = try call.argument(0, as: Choice.LinearVerticalAlignment.self)
                        let result: any LinearElement = receiver.verticalAlignment(argument0)
                        return call.view(result)
                    },
                ]
            },
            NativeDeclaration(
                "extension Choice",
                nested: [
                    NativeDeclaration("enum LinearAlignment: String, Sendable") {
                        [
                            NativeMember("case fill, leading, trailing, left, right, top, bottom, center, baseline")
                        ]
                    }
                ]),
            NativeDeclaration(
                "extension Choice",
                nested: [
                    NativeDeclaration("enum LinearBaseline: String, Sendable") {
                        [
                            NativeMember("case first, last")
                        ]
                    }
                ]),
            NativeDeclaration(
                "extension Choice",
                nested: [
                    NativeDeclaration("enum LinearHorizontalAlignment: String, Sendable") {
                        [
                            NativeMember("case fill, leading, trailing, top, bottom, center")
                        ]
                    }
                ]),
            NativeDeclaration(
                "extension Choice",
                nested: [
                    NativeDeclaration("enum LinearVerticalAlignment: String, Sendable") {
                        [
                            NativeMember("case fill, leading, trailing, top, bottom, center")
                        ]
                    }
                ]),
            NativeDeclaration("struct MKMapView: ElementView") {
                [
                    member("init()") { call in
                        return try call.result(MKMapView())
                    }
                ]
            },
            NativeDeclaration("struct UINavigationBar: ElementView") {
                [
                    member("init(@ViewBuilder content: () -> some View = { EmptyView() })") { call in
                        let argument0 = { @MainActor [callback = call.callback(0)] () -> BridgedView in
                            callback.result([])
                        }
                        return try call.result(UINavigationBar(content: argument0))
                    },
                    member("func backItemTitle(_ value: LocalizedStringKey) -> Self") { call in
                        let receiver = try call.receiver(as: UINavigationBar.self)
                        let argument0 = try call.argument(0, as: LocalizedStringKey.self)
                        return try call.result(receiver.backItemTitle(argument0))
                    },
                    member("func barStyle(_ value: Choice.NavigationBarBarStyle) -> Self") { call in
                        let receiver = try call.receiver(as: UINavigationBar.self)
                        let argument0 = try call.argument(0, as: Choice.NavigationBarBarStyle.self)
                        return try call.result(receiver.barStyle(argument0))
                    },
                    member("func barTintColor(_ value: Color) -> Self") { call in
                        let receiver = try call.receiver(as: UINavigationBar.self)
                        let argument0 = try call.argument(0, as: Color.self)
                        return try call.result(receiver.barTintColor(argument0))
                    },
                    member("func prefersLargeTitles(_ value: Bool) -> Self") { call in
                        let receiver = try call.receiver(as: UINavigationBar.self)
                        let argument0 = try call.argument(0, as: Bool.self)
                        return try call.result(receiver.prefersLargeTitles(argument0))
                    },
                    member("func title(_ value: LocalizedStringKey) -> Self") { call in
                        let receiver = try call.receiver(as: UINavigationBar.self)
                        let argument0 = try call.argument(0, as: LocalizedStringKey.self)
                        return try call.result(receiver.title(argument0))
                    },
                    member("func topItemTitle(_ value: LocalizedStringKey) -> Self") { call in
                        let receiver = try call.receiver(as: UINavigationBar.self)
                        let argument0 = try call.argument(0, as: LocalizedStringKey.self)
                        return try call.result(receiver.topItemTitle(argument0))
                    },
                ]
            },
            NativeDeclaration(
                "extension Choice",
                nested: [
                    NativeDeclaration("enum NavigationBarBarStyle: String, Sendable") {
                        [
                            NativeMember("case `default`, black, blackTranslucent")
                        ]
                    }
                ]),
            NativeDeclaration("struct UIPageControl: ElementView") {
                [
                    member("init()") { call in
                        return try call.result(UIPageControl())
                    },
                    member("func currentPage(_ value: Double) -> Self") { call in
                        let receiver = try call.receiver(as: UIPageControl.self)
                        let argument0 = try call.argument(0, as: Double.self)
                        return try call.result(receiver.currentPage(argument0))
                    },
                    member("func currentPageIndicatorTintColor(_ value: Color) -> Self") { call in
                        let receiver = try call.receiver(as: UIPageControl.self)
                        let argument0 = try call.argument(0, as: Color.self)
                        return try call.result(receiver.currentPageIndicatorTintColor(argument0))
                    },
                    member("func hidesForSinglePage(_ value: Bool) -> Self") { call in
                        let receiver = try call.receiver(as: UIPageControl.self)
                        let argument0 = try call.argument(0, as: Bool.self)
                        return try call.result(receiver.hidesForSinglePage(argument0))
                    },
                    member("func numberOfPages(_ value: Double) -> Self") { call in
                        let receiver = try call.receiver(as: UIPageControl.self)
                        let argument0 = try call.argument(0, as: Double.self)
                        return try call.result(receiver.numberOfPages(argument0))
                    },
                    member("func pageIndicatorTintColor(_ value: Color) -> Self") { call in
                        let receiver = try call.receiver(as: UIPageControl.self)
                        let argument0 = try call.argument(0, as: Color.self)
                        return try call.result(receiver.pageIndicatorTintColor(argument0))
                    },
                ]
            },
            NativeDeclaration("struct LMPageView: ElementView") {
                [
                    member("init(@ViewBuilder content: () -> some View = { EmptyView() })") { call in
                        let argument0 = { @MainActor [callback = call.callback(0)] () -> BridgedView in
                            callback.result([])
                        }
                        return try call.result(LMPageView(content: argument0))
                    },
                    member("func contentInset(_ value: EdgeInsets) -> Self") { call in
                        let receiver = try call.receiver(as: LMPageView.self)
                        let argument0 = try call.argument(0, as: EdgeInsets.self)
                        return try call.result(receiver.contentInset(argument0))
                    },
                    member("func contentInsetBottom(_ value: Double) -> Self") { call in
                        let receiver = try call.receiver(as: LMPageView.self)
                        let argument0 = try call.argument(0, as: Double.self)
                        return try call.result(receiver.contentInsetBottom(argument0))
                    },
                    member("func contentInsetLeft(_ value: Double) -> Self") { call in
                        let receiver = try call.receiver(as: LMPageView.self)
                        let argument0 = try call.argument(0, as: Double.self)
                        return try call.result(receiver.contentInsetLeft(argument0))
                    },
                    member("func contentInsetRight(_ value: Double) -> Self") { call in
                        let receiver = try call.receiver(as: LMPageView.self)
                        let argument0 = try call.argument(0, as: Double.self)
                        return try call.result(receiver.contentInsetRight(argument0))
                    },
                    member("func contentInsetTop(_ value: Double) -> Self") { call in
                        let receiver = try call.receiver(as: LMPageView.self)
                        let argument0 = try call.argument(0, as: Double.self)
                        return try call.result(receiver.contentInsetTop(argument0))
                    },
                    member("func currentPage(_ value: Double) -> Self") { call in
                        let receiver = try call.receiver(as: LMPageView.self)
                        let argument0 = try call.argument(0, as: Double.self)
                        return try call.result(receiver.currentPage(argument0))
                    },
                ]
            },
            NativeDeclaration("struct Row: ElementView") {
                [
                    member("init()") { call in
                        return try call.result(Row())
                    },
                    member("func selected(_ value: Bool) -> Self") { call in
                        let receiver = try call.receiver(as: Row.self)
                        let argument0 = try call.argument(0, as: Bool.self)
                        return try call.result(receiver.selected(argument0))
                    },
                    member("func title(_ value: LocalizedStringKey) -> Self") { call in
                        let receiver = try call.receiver(as: Row.self)
                        let argument0 = try call.argument(0, as: LocalizedStringKey.self)
                        return try call.result(receiver.title(argument0))
                    },
                    member("func value(_ value: LocalizedStringKey) -> Self") { call in
                        let receiver = try call.receiver(as: Row.self)
                        let argument0 = try call.argument(0, as: LocalizedStringKey.self)
                        return try call.result(receiver.value(argument0))
                    },
                ]
            },
            NativeDeclaration("struct LMPickerView: ElementView") {
                [
                    member("init(@ViewBuilder content: () -> some View = { EmptyView() })") { call in
                        let argument0 = { @MainActor [callback = call.callback(0)] () -> BridgedView in
                            callback.result([])
                        }
                        return try call.result(LMPickerView(content: argument0))
                    }
                ]
            },
            NativeDeclaration("struct UIPickerView: ElementView") {
                [
                    member("init(@ViewBuilder content: () -> some View = { EmptyView() })") { call in
                        let argument0 = { @MainActor [callback = call.callback(0)] () -> BridgedView in
                            callback.result([])
                        }
                        return try call.result(UIPickerView(content: argument0))
                    }
                ]
            },
            NativeDeclaration("struct BoxView: ElementView") {
                [
                    member("init(@ViewBuilder content: () -> some View = { EmptyView() })") { call in
                        let argument0 = { @MainActor [callback = call.callback(0)] () -> BridgedView in
                            callback.result([])
                        }
                        return try call.result(BoxView(content: argument0))
                    },
                    member("func axis(_ value: Choice.PinnedBoxAxis) -> Self") { call in
                        let receiver = try call.receiver(as: BoxView.self)
                        let argument0 = try call.argument(0, as: Choice.PinnedBoxAxis.self)
                        return try call.result(receiver.axis(argument0))
                    },
                    member("func excludeHiddenViews(_ value: Bool) -> Self") { call in
                        let receiver = try call.receiver(as: BoxView.self)
                        let argument0 = try call.argument(0, as: Bool.self)
                        return try call.result(receiver.excludeHiddenViews(argument0))
                    },
                    member("func forceSubviewsSCA(_ value: Bool) -> Self") { call in
                        let receiver = try call.receiver(as: BoxView.self)
                        let argument0 = try call.argument(0, as: Bool.self)
                        return try call.result(receiver.forceSubviewsSCA(argument0))
                    },
                    member("func insetBottom(_ value: Double) -> Self") { call in
                        let receiver = try call.receiver(as: BoxView.self)
                        let argument0 = try call.argument(0, as: Double.self)
                        return try call.result(receiver.insetBottom(argument0))
                    },
                    member("func insetLeft(_ value: Double) -> Self") { call in
                        let receiver = try call.receiver(as: BoxView.self)
                        let argument0 = try call.argument(0, as: Double.self)
                        return try call.result(receiver.insetLeft(argument0))
                    },
                    member("func insetRight(_ value: Double) -> Self") { call in
                        let receiver = try call.receiver(as: BoxView.self)
                        let argument0 = try call.argument(0, as: Double.self)
                        return try call.result(receiver.insetRight(argument0))
                    },
                    member("func insetTop(_ value: Double) -> Self") { call in
                        let receiver = try call.receiver(as: BoxView.self)
                        let argument0 = try call.argument(0, as: Double.self)
                        return try call.result(receiver.insetTop(argument0))
                    },
                    member("func insets(_ value: EdgeInsets) -> Self") { call in
                        let receiver = try call.receiver(as: BoxView.self)
                        let argument0 = try call.argument(0, as: EdgeInsets.self)
                        return try call.result(receiver.insets(argument0))
                    },
                    member("func spacing(_ value: Double) -> Self") { call in
                        let receiver = try call.receiver(as: BoxView.self)
                        let argument0 = try call.argument(0, as: Double.self)
                        return try call.result(receiver.spacing(argument0))
                    },
                ]
            },
            NativeDeclaration(
                "extension Choice",
                nested: [
                    NativeDeclaration("enum PinnedBoxAxis: String, Sendable") {
                        [
                            NativeMember("case horizontal, vertical")
                        ]
                    }
                ]),
            NativeDeclaration("struct BoxGuide: ElementView") {
                [
                    member("init()") { call in
                        return try call.result(BoxGuide())
                    }
                ]
            },
            NativeDeclaration("struct UIView: ElementView") {
                [
                    member("init()") { call in
                        return try call.result(UIView())
                    }
                ]
            },
            NativeDeclaration("struct LMPlayerView: ElementView") {
                [
                    member("init()") { call in
                        return try call.result(LMPlayerView())
                    }
                ]
            },
            NativeDeclaration("struct UIProgressView: ElementView") {
                [
                    member("init()") { call in
                        return try call.result(UIProgressView())
                    },
                    member("func progress(_ value: Double) -> Self") { call in
                        let receiver = try call.receiver(as: UIProgressView.self)
                        let argument0 = try call.argument(0, as: Double.self)
                        return try call.result(receiver.progress(argument0))
                    },
                    member("func progressTintColor(_ value: Color) -> Self") { call in
                        let receiver = try call.receiver(as: UIProgressView.self)
                        let argument0 = try call.argument(0, as: Color.self)
                        return try call.result(receiver.progressTintColor(argument0))
                    },
                    member("func trackTintColor(_ value: Color) -> Self") { call in
                        let receiver = try call.receiver(as: UIProgressView.self)
                        let argument0 = try call.argument(0, as: Color.self)
                        return try call.result(receiver.trackTintColor(argument0))
                    },
                ]
            },
            NativeDeclaration("struct LMRadialGradientView: ElementView") {
                [
                    member("init(@ViewBuilder content: () -> some View = { EmptyView() })") { call in
                        let argument0 = { @MainActor [callback = call.callback(0)] () -> BridgedView in
                            callback.result([])
                        }
                        return try call.result(LMRadialGradientView(content: argument0))
                    },
                    member("func centerX(_ value: Double) -> Self") { call in
                        let receiver = try call.receiver(as: LMRadialGradientView.self)
                        let argument0 = try call.argument(0, as: Double.self)
                        return try call.result(receiver.centerX(argument0))
                    },
                    member("func centerY(_ value: Double) -> Self") { call in
                        let receiver = try call.receiver(as: LMRadialGradientView.self)
                        let argument0 = try call.argument(0, as: Double.self)
                        return try call.result(receiver.centerY(argument0))
                    },
                    member("func colors(_ value: Color...) -> Self") { call in
                        let receiver = try call.receiver(as: LMRadialGradientView.self)
                        let argument0 = try call.argument(0, as: [Color].self)
                        return try call.result(receiver.colors(array: argument0))
                    },
                    member("func locations(_ value: Double...) -> Self") { call in
                        let receiver = try call.receiver(as: LMRadialGradientView.self)
                        let argument0 = try call.argument(0, as: [Double].self)
                        return try call.result(receiver.locations(array: argument0))
                    },
                    member("func radius(_ value: Double) -> Self") { call in
                        let receiver = try call.receiver(as: LMRadialGradientView.self)
                        let argument0 = try call.argument(0, as: Double.self)
                        return try call.result(receiver.radius(argument0))
                    },
                ]
            },
            NativeDeclaration("struct UIRefreshControl: ElementView") {
                [
                    member("init()") { call in
                        return try call.result(UIRefreshControl())
                    }
                ]
            },
            NativeDeclaration("struct ARSCNView: ElementView") {
                [
                    member("init()") { call in
                        return try call.result(ARSCNView())
                    }
                ]
            },
            NativeDeclaration("struct GLKView: ElementView") {
                [
                    member("init()") { call in
                        return try call.result(GLKView())
                    }
                ]
            },
            NativeDeclaration("struct MTKView: ElementView") {
                [
                    member("init()") { call in
                        return try call.result(MTKView())
                    }
                ]
            },
            NativeDeclaration("struct PDFView: ElementView") {
                [
                    member("init()") { call in
                        return try call.result(PDFView())
                    }
                ]
            },
            NativeDeclaration("struct PKCanvasView: ElementView") {
                [
                    member("init()") { call in
                        return try call.result(PKCanvasView())
                    }
                ]
            },
            NativeDeclaration("struct SCNView: ElementView") {
                [
                    member("init()") { call in
                        return try call.result(SCNView())
                    }
                ]
            },
            NativeDeclaration("struct SKView: ElementView") {
                [
                    member("init()") { call in
                        return try call.result(SKView())
                    }
                ]
            },
            NativeDeclaration("struct LMRootView: ElementView") {
                [
                    member("init(@ViewBuilder content: () -> some View = { EmptyView() })") { call in
                        let argument0 = { @MainActor [callback = call.callback(0)] () -> BridgedView in
                            callback.result([])
                        }
                        return try call.result(LMRootView(content: argument0))
                    },
                    member("func bottomPadding(_ value: Double) -> Self") { call in
                        let receiver = try call.receiver(as: LMRootView.self)
                        let argument0 = try call.argument(0, as: Double.self)
                        return try call.result(receiver.bottomPadding(argument0))
                    },
                    member("func bottomSpacing(_ value: Double) -> Self") { call in
                        let receiver = try call.receiver(as: LMRootView.self)
                        let argument0 = try call.argument(0, as: Double.self)
                        return try call.result(receiver.bottomSpacing(argument0))
                    },
                    member("func topPadding(_ value: Double) -> Self") { call in
                        let receiver = try call.receiver(as: LMRootView.self)
                        let argument0 = try call.argument(0, as: Double.self)
                        return try call.result(receiver.topPadding(argument0))
                    },
                    member("func topSpacing(_ value: Double) -> Self") { call in
                        let receiver = try call.receiver(as: LMRootView.self)
                        let argument0 = try call.argument(0, as: Double.self)
                        return try call.result(receiver.topSpacing(argument0))
                    },
                ]
            },
            NativeDeclaration("struct LMScrollView: ScrollerElement") {
                [
                    member("init(@ViewBuilder content: () -> some View = { EmptyView() })") { call in
                        let argument0 = { @MainActor [callback = call.callback(0)] () -> BridgedView in
                            callback.result([])
                        }
                        return try call.result(LMScrollView(content: argument0))
                    }
                ]
            },
            NativeDeclaration("struct UIScrollView: ScrollerElement") {
                [
                    member("init(@ViewBuilder content: () -> some View = { EmptyView() })") { call in
                        let argument0 = { @MainActor [callback = call.callback(0)] () -> BridgedView in
                            callback.result([])
                        }
                        return try call.result(UIScrollView(content: argument0))
                    }
                ]
            },
            NativeDeclaration("protocol ScrollerElement: ElementView"),
            NativeDeclaration("extension ScrollerElement") {
                [
                    member("func contentInset(_ value: EdgeInsets) -> Self") { call in
                        let receiver = try call.receiver(conformingTo: (any ScrollerElement).self)
                        let argument0 = try call.argument(0, as: EdgeInsets.self)
                        let result: any ScrollerElement = receiver.contentInset(argument0)
                        return call.view(result)
                    },
                    member("func contentInsetBottom(_ value: Double) -> Self") { call in
                        let receiver = try call.receiver(conformingTo: (any ScrollerElement).self)
                        let argument0 = try call.argument(0, as: Double.self)
                        let result: any ScrollerElement = receiver.contentInsetBottom(argument0)
                        return call.view(result)
                    },
                    member("func contentInsetLeft(_ value: Double) -> Self") { call in
                        let receiver = try call.receiver(conformingTo: (any ScrollerElement).self)
                        let argument0 = try call.argument(0, as: Double.self)
                        let result: any ScrollerElement = receiver.contentInsetLeft(argument0)
                        return call.view(result)
                    },
                    member("func contentInsetRight(_ value: Double) -> Self") { call in
                        let receiver = try call.receiver(conformingTo: (any ScrollerElement).self)
                        let argument0 = try call.argument(0, as: Double.self)
                        let result: any ScrollerElement = receiver.contentInsetRight(argument0)
                        return call.view(result)
                    },
                    member("func contentInsetTop(_ value: Double) -> Self") { call in
                        let receiver = try call.receiver(conformingTo: (any ScrollerElement).self)
                        let argument0 = try call.argument(0, as: Double.self)
                        let result: any ScrollerElement = receiver.contentInsetTop(argument0)
                        return call.view(result)
                    },
                    member("func fitToHeight(_ value: Bool) -> Self") { call in
                        let receiver = try call.receiver(conformingTo: (any ScrollerElement).self)
                        let argument0 = try call.argument(0, as: Bool.self)
                        let result: any ScrollerElement = receiver.fitToHeight(argument0)
                        return call.view(result)
                    },
                    member("func fitToWidth(_ value: Bool) -> Self") { call in
                        let receiver = try call.receiver(conformingTo: (any ScrollerElement).self)
                        let argument0 = try call.argument(0, as: Bool.self)
                        let result: any ScrollerElement = receiver.fitToWidth(argument0)
                        return call.view(result)
                    },
                    member("func refreshControl(@ViewBuilder _ content: () -> some View) -> Self") { call in
                        let receiver = try call.receiver(conformingTo: (any ScrollerElement).self)
                        let argument0 = { @MainActor [callback = call.callback(0)] () -> BridgedView in
                            callback.result([])
                        }
                        let result: any ScrollerElement = receiver.refreshControl(argument0)
                        return call.view(result)
                    },
                ]
            },
            NativeDeclaration("struct UISearchBar: ElementView") {
                [
                    member("init()") { call in
                        return try call.result(UISearchBar())
                    },
                    member("func barStyle(_ value: Choice.SearchBarBarStyle) -> Self") { call in
                        let receiver = try call.receiver(as: UISearchBar.self)
                        let argument0 = try call.argument(0, as: Choice.SearchBarBarStyle.self)
                        return try call.result(receiver.barStyle(argument0))
                    },
                    member("func barTintColor(_ value: Color) -> Self") { call in
                        let receiver = try call.receiver(as: UISearchBar.self)
                        let argument0 = try call.argument(0, as: Color.self)
                        return try call.result(receiver.barTintColor(argument0))
                    },
                    member("func placeholder(_ value: LocalizedStringKey) -> Self") { call in
                        let receiver = try call.receiver(as: UISearchBar.self)
                        let argument0 = try call.argument(0, as: LocalizedStringKey.self)
                        return try call.result(receiver.placeholder(argument0))
                    },
                    member("func prompt(_ value: LocalizedStringKey) -> Self") { call in
                        let receiver = try call.receiver(as: UISearchBar.self)
                        let argument0 = try call.argument(0, as: LocalizedStringKey.self)
                        return try call.result(receiver.prompt(argument0))
                    },
                    member("func showsCancelButton(_ value: Bool) -> Self") { call in
                        let receiver = try call.receiver(as: UISearchBar.self)
                        let argument0 = try call.argument(0, as: Bool.self)
                        return try call.result(receiver.showsCancelButton(argument0))
                    },
                    member("func text(_ value: LocalizedStringKey) -> Self") { call in
                        let receiver = try call.receiver(as: UISearchBar.self)
                        let argument0 = try call.argument(0, as: LocalizedStringKey.self)
                        return try call.result(receiver.text(argument0))
                    },
                ]
            },
            NativeDeclaration(
                "extension Choice",
                nested: [
                    NativeDeclaration("enum SearchBarBarStyle: String, Sendable") {
                        [
                            NativeMember("case `default`, black, blackTranslucent")
                        ]
                    }
                ]),
            NativeDeclaration("struct Segment: ElementView") {
                [
                    member("init()") { call in
                        return try call.result(Segment())
                    },
                    member("func image(_ value: Image) -> Self") { call in
                        let receiver = try call.receiver(as: Segment.self)
                        let argument0 = try call.argument(0, as: Image.self)
                        return try call.result(receiver.image(argument0))
                    },
                    member("func systemImage(_ value: LocalizedStringKey) -> Self") { call in
                        let receiver = try call.receiver(as: Segment.self)
                        let argument0 = try call.argument(0, as: LocalizedStringKey.self)
                        return try call.result(receiver.systemImage(argument0))
                    },
                    member("func title(_ value: LocalizedStringKey) -> Self") { call in
                        let receiver = try call.receiver(as: Segment.self)
                        let argument0 = try call.argument(0, as: LocalizedStringKey.self)
                        return try call.result(receiver.title(argument0))
                    },
                    member("func value(_ value: LocalizedStringKey) -> Self") { call in
                        let receiver = try call.receiver(as: Segment.self)
                        let argument0 = try call.argument(0, as: LocalizedStringKey.self)
                        return try call.result(receiver.value(argument0))
                    },
                ]
            },
            NativeDeclaration("struct LMSegmentedControl: SegmentedElement") {
                [
                    member("init(@ViewBuilder content: () -> some View = { EmptyView() })") { call in
                        let argument0 = { @MainActor [callback = call.callback(0)] () -> BridgedView in
                            callback.result([])
                        }
                        return try call.result(LMSegmentedControl(content: argument0))
                    }
                ]
            },
            NativeDeclaration("struct UISegmentedControl: SegmentedElement") {
                [
                    member("init(@ViewBuilder content: () -> some View = { EmptyView() })") { call in
                        let argument0 = { @MainActor [callback = call.callback(0)] () -> BridgedView in
                            callback.result([])
                        }
                        return try call.result(UISegmentedControl(content: argument0))
                    }
                ]
            },
            NativeDeclaration("protocol SegmentedElement: ElementView"),
            NativeDeclaration("extension SegmentedElement") {
                [
                    member("func apportionsSegmentWidthsByContent(_ value: Bool) -> Self") { call in
                        let receiver = try call.receiver(conformingTo: (any SegmentedElement).self)
                        let argument0 = try call.argument(0, as: Bool.self)
                        let result: any SegmentedElement = receiver.apportionsSegmentWidthsByContent(argument0)
                        return call.view(result)
                    },
                    member("func selectedSegmentIndex(_ value: Double) -> Self") { call in
                        let receiver = try call.receiver(conformingTo: (any SegmentedElement).self)
                        let argument0 = try call.argument(0, as: Double.self)
                        let result: any SegmentedElement = receiver.selectedSegmentIndex(argument0)
                        return call.view(result)
                    },
                    member("func selectedSegmentTintColor(_ value: Color) -> Self") { call in
                        let receiver = try call.receiver(conformingTo: (any SegmentedElement).self)
                        let argument0 = try call.argument(0, as: Color.self)
                        let result: any SegmentedElement = receiver.selectedSegmentTintColor(argument0)
                        return call.view(result)
                    },
                    member("func value(_ value: LocalizedStringKey) -> Self") { call in
                        let receiver = try call.receiver(conformingTo: (any SegmentedElement).self)
                        let argument0 = try call.argument(0, as: LocalizedStringKey.self)
                        let result: any SegmentedElement = receiver.value(argument0)
                        return call.view(result)
                    },
                ]
            },
            NativeDeclaration("struct UISlider: ElementView") {
                [
                    member("init()") { call in
                        return try call.result(UISlider())
                    },
                    member("func maximumTrackTintColor(_ value: Color) -> Self") { call in
                        let receiver = try call.receiver(as: UISlider.self)
                        let argument0 = try call.argument(0, as: Color.self)
                        return try call.result(receiver.maximumTrackTintColor(argument0))
                    },
                    member("func maximumValue(_ value: Double) -> Self") { call in
                        let receiver = try call.receiver(as: UISlider.self)
                        let argument0 = try call.argument(0, as: Double.self)
                        return try call.result(receiver.maximumValue(argument0))
                    },
                    member("func maximumValueImage(_ value: Image) -> Self") { call in
                        let receiver = try call.receiver(as: UISlider.self)
                        let argument0 = try call.argument(0, as: Image.self)
                        return try call.result(receiver.maximumValueImage(argument0))
                    },
                    member("func minimumTrackTintColor(_ value: Color) -> Self") { call in
                        let receiver = try call.receiver(as: UISlider.self)
                        let argument0 = try call.argument(0, as: Color.self)
                        return try call.result(receiver.minimumTrackTintColor(argument0))
                    },
                    member("func minimumValue(_ value: Double) -> Self") { call in
                        let receiver = try call.receiver(as: UISlider.self)
                        let argument0 = try call.argument(0, as: Double.self)
                        return try call.result(receiver.minimumValue(argument0))
                    },
                    member("func minimumValueImage(_ value: Image) -> Self") { call in
                        let receiver = try call.receiver(as: UISlider.self)
                        let argument0 = try call.argument(0, as: Image.self)
                        return try call.result(receiver.minimumValueImage(argument0))
                    },
                    member("func value(_ value: Double) -> Self") { call in
                        let receiver = try call.receiver(as: UISlider.self)
                        let argument0 = try call.argument(0, as: Double.self)
                        return try call.result(receiver.value(argument0))
                    },
                ]
            },
            NativeDeclaration("struct LMSpacer: ElementView") {
                [
                    member("init()") { call in
                        return try call.result(LMSpacer())
                    }
                ]
            },
            NativeDeclaration("struct UIStackView: ElementView") {
                [
                    member("init(@ViewBuilder content: () -> some View = { EmptyView() })") { call in
                        let argument0 = { @MainActor [callback = call.callback(0)] () -> BridgedView in
                            callback.result([])
                        }
                        return try call.result(UIStackView(content: argument0))
                    },
                    member("func alignment(_ value: Choice.StackAlignment) -> Self") { call in
                        let receiver = try call.receiver(as: UIStackView.self)
                        let argument0 = try call.argument(0, as: Choice.StackAlignment.self)
                        return try call.result(receiver.alignment(argument0))
                    },
                    member("func axis(_ value: Choice.StackAxis) -> Self") { call in
                        let receiver = try call.receiver(as: UIStackView.self)
                        let argument0 = try call.argument(0, as: Choice.StackAxis.self)
                        return try call.result(receiver.axis(argument0))
                    },
                    member("func baselineRelativeArrangement(_ value: Bool) -> Self") { call in
                        let receiver = try call.receiver(as: UIStackView.self)
                        let argument0 = try call.argument(0, as: Bool.self)
                        return try call.result(receiver.baselineRelativeArrangement(argument0))
                    },
                    member("func distribution(_ value: Choice.StackDistribution) -> Self") { call in
                        let receiver = try call.receiver(as: UIStackView.self)
                        let argument0 = try call.argument(0, as: Choice.StackDistribution.self)
                        return try call.result(receiver.distribution(argument0))
                    },
                    member("func layoutMarginsRelativeArrangement(_ value: Bool) -> Self") { call in
                        let receiver = try call.receiver(as: UIStackView.self)
                        let argument0 = try call.argument(0, as: Bool.self)
                        return try call.result(receiver.layoutMarginsRelativeArrangement(argument0))
                    },
                    member("func spacing(_ value: Double) -> Self") { call in
                        let receiver = try call.receiver(as: UIStackView.self)
                        let argument0 = try call.argument(0, as: Double.self)
                        return try call.result(receiver.spacing(argument0))
                    },
                ]
            },
            NativeDeclaration(
                "extension Choice",
                nested: [
                    NativeDeclaration("enum StackAlignment: String, Sendable") {
                        [
                            NativeMember(
                                "case fill, leading, top, center, trailing, bottom, firstBaseline, lastBaseline")
                        ]
                    }
                ]),
            NativeDeclaration(
                "extension Choice",
                nested: [
                    NativeDeclaration("enum StackAxis: String, Sendable") {
                        [
                            NativeMember("case horizontal, vertical")
                        ]
                    }
                ]),
            NativeDeclaration(
                "extension Choice",
                nested: [
                    NativeDeclaration("enum StackDistribution: String, Sendable") {
                        [
                            NativeMember("case fill, fillEqually, fillProportionally, equalSpacing, equalCentering")
                        ]
                    }
                ]),
            NativeDeclaration("struct UIStepper: ElementView") {
                [
                    member("init()") { call in
                        return try call.result(UIStepper())
                    },
                    member("func maximumValue(_ value: Double) -> Self") { call in
                        let receiver = try call.receiver(as: UIStepper.self)
                        let argument0 = try call.argument(0, as: Double.self)
                        return try call.result(receiver.maximumValue(argument0))
                    },
                    member("func minimumValue(_ value: Double) -> Self") { call in
                        let receiver = try call.receiver(as: UIStepper.self)
                        let argument0 = try call.argument(0, as: Double.self)
                        return try call.result(receiver.minimumValue(argument0))
                    },
                    member("func stepValue(_ value: Double) -> Self") { call in
                        let receiver = try call.receiver(as: UIStepper.self)
                        let argument0 = try call.argument(0, as: Double.self)
                        return try call.result(receiver.stepValue(argument0))
                    },
                    member("func value(_ value: Double) -> Self") { call in
                        let receiver = try call.receiver(as: UIStepper.self)
                        let argument0 = try call.argument(0, as: Double.self)
                        return try call.result(receiver.value(argument0))
                    },
                    member("func wraps(_ value: Bool) -> Self") { call in
                        let receiver = try call.receiver(as: UIStepper.self)
                        let argument0 = try call.argument(0, as: Bool.self)
                        return try call.result(receiver.wraps(argument0))
                    },
                ]
            },
            NativeDeclaration("struct UISwitch: ElementView") {
                [
                    member("init()") { call in
                        return try call.result(UISwitch())
                    },
                    member("func on(_ value: Bool) -> Self") { call in
                        let receiver = try call.receiver(as: UISwitch.self)
                        let argument0 = try call.argument(0, as: Bool.self)
                        return try call.result(receiver.on(argument0))
                    },
                    member("func onTintColor(_ value: Color) -> Self") { call in
                        let receiver = try call.receiver(as: UISwitch.self)
                        let argument0 = try call.argument(0, as: Color.self)
                        return try call.result(receiver.onTintColor(argument0))
                    },
                ]
            },
            NativeDeclaration("struct UITabBar: ElementView") {
                [
                    member("init(@ViewBuilder content: () -> some View = { EmptyView() })") { call in
                        let argument0 = { @MainActor [callback = call.callback(0)] () -> BridgedView in
                            callback.result([])
                        }
                        return try call.result(UITabBar(content: argument0))
                    },
                    member("func barStyle(_ value: Choice.TabBarBarStyle) -> Self") { call in
                        let receiver = try call.receiver(as: UITabBar.self)
                        let argument0 = try call.argument(0, as: Choice.TabBarBarStyle.self)
                        return try call.result(receiver.barStyle(argument0))
                    },
                    member("func barTintColor(_ value: Color) -> Self") { call in
                        let receiver = try call.receiver(as: UITabBar.self)
                        let argument0 = try call.argument(0, as: Color.self)
                        return try call.result(receiver.barTintColor(argument0))
                    },
                    member("func selectedItem(_ value: LocalizedStringKey) -> Self") { call in
                        let receiver = try call.receiver(as: UITabBar.self)
                        let argument0 = try call.argument(0, as: LocalizedStringKey.self)
                        return try call.result(receiver.selectedItem(argument0))
                    },
                    member("func unselectedItemTintColor(_ value: Color) -> Self") { call in
                        let receiver = try call.receiver(as: UITabBar.self)
                        let argument0 = try call.argument(0, as: Color.self)
                        return try call.result(receiver.unselectedItemTintColor(argument0))
                    },
                ]
            },
            NativeDeclaration(
                "extension Choice",
                nested: [
                    NativeDeclaration("enum TabBarBarStyle: String, Sendable") {
                        [
                            NativeMember("case `default`, black, blackTranslucent")
                        ]
                    }
                ]),
            NativeDeclaration("struct LMTableView: TableElement") {
                [
                    member("init(@ViewBuilder content: () -> some View = { EmptyView() })") { call in
                        let argument0 = { @MainActor [callback = call.callback(0)] () -> BridgedView in
                            callback.result([])
                        }
                        return try call.result(LMTableView(content: argument0))
                    }
                ]
            },
            NativeDeclaration("struct UITableView: TableElement") {
                [
                    member("init(@ViewBuilder content: () -> some View = { EmptyView() })") { call in
                        let argument0 = { @MainActor [callback = call.callback(0)] () -> BridgedView in
                            callback.result([])
                        }
                        return try call.result(UITableView(content: argument0))
                    }
                ]
            },
            NativeDeclaration("protocol TableElement: ElementView"),
            NativeDeclaration("extension TableElement") {
                [
                    member("func cellLayoutMarginsFollowReadableWidth(_ value: Bool) -> Self") { call in
                        let receiver = try call.receiver(conformingTo: (any TableElement).self)
                        let argument0 = try call.argument(0, as: Bool.self)
                        let result: any TableElement = receiver.cellLayoutMarginsFollowReadableWidth(argument0)
                        return call.view(result)
                    },
                    member("func contentInset(_ value: EdgeInsets) -> Self") { call in
                        let receiver = try call.receiver(conformingTo: (any TableElement).self)
                        let argument0 = try call.argument(0, as: EdgeInsets.self)
                        let result: any TableElement = receiver.contentInset(argument0)
                        return call.view(result)
                    },
                    member("func contentInsetBottom(_ value: Double) -> Self") { call in
                        let receiver = try call.receiver(conformingTo: (any TableElement).self)
                        let argument0 = try call.argument(0, as: Double.self)
                        let result: any TableElement = receiver.contentInsetBottom(argument0)
                        return call.view(result)
                    },
                    member("func contentInsetLeft(_ value: Double) -> Self") { call in
                        let receiver = try call.receiver(conformingTo: (any TableElement).self)
                        let argument0 = try call.argument(0, as: Double.self)
                        let result: any TableElement = receiver.contentInsetLeft(argument0)
                        return call.view(result)
                    },
                    member("func contentInsetRight(_ value: Double) -> Self") { call in
                        let receiver = try call.receiver(conformingTo: (any TableElement).self)
                        let argument0 = try call.argument(0, as: Double.self)
                        let result: any TableElement = receiver.contentInsetRight(argument0)
                        return call.view(result)
                    },
                    member("func contentInsetTop(_ value: Double) -> Self") { call in
                        let receiver = try call.receiver(conformingTo: (any TableElement).self)
                        let argument0 = try call.argument(0, as: Double.self)
                        let result: any TableElement = receiver.contentInsetTop(argument0)
                        return call.view(result)
                    },
                    member("func rowHeight(_ value: Double) -> Self") { call in
                        let receiver = try call.receiver(conformingTo: (any TableElement).self)
                        let argument0 = try call.argument(0, as: Double.self)
                        let result: any TableElement = receiver.rowHeight(argument0)
                        return call.view(result)
                    },
                    member("func separatorColor(_ value: Color) -> Self") { call in
                        let receiver = try call.receiver(conformingTo: (any TableElement).self)
                        let argument0 = try call.argument(0, as: Color.self)
                        let result: any TableElement = receiver.separatorColor(argument0)
                        return call.view(result)
                    },
                    member("func separatorStyle(_ value: Choice.TableSeparatorStyle) -> Self") { call in
                        let receiver = try call.receiver(conformingTo: (any TableElement).self)
                        let argument0 = try call.argument(0, as: Choice.TableSeparatorStyle.self)
                        let result: any TableElement = receiver.separatorStyle(argument0)
                        return call.view(result)
                    },
                    member("func style(_ value: Choice.TableStyle) -> Self") { call in
                        let receiver = try call.receiver(conformingTo: (any TableElement).self)
                        let argument0 = try call.argument(0, as: Choice.TableStyle.self)
                        let result: any TableElement = receiver.style(argument0)
                        return call.view(result)
                    },
                    member("func backgroundView(@ViewBuilder _ content: () -> some View) -> Self") { call in
                        let receiver = try call.receiver(conformingTo: (any TableElement).self)
                        let argument0 = { @MainActor [callback = call.callback(0)] () -> BridgedView in
                            callback.result([])
                        }
                        let result: any TableElement = receiver.backgroundView(argument0)
                        return call.view(result)
                    },
                    member("func refreshControl(@ViewBuilder _ content: () -> some View) -> Self") { call in
                        let receiver = try call.receiver(conformingTo: (any TableElement).self)
                        let argument0 = { @MainActor [callback = call.callback(0)] () -> BridgedView in
                            callback.result([])
                        }
                        let result: any TableElement = receiver.refreshControl(argument0)
                        return call.view(result)
                    },
                    member("func sectionFooterView(@ViewBuilder _ content: () -> some View) -> Self") { call in
                        let receiver = try call.receiver(conformingTo: (any TableElement).self)
                        let argument0 = { @MainActor [callback = call.callback(0)] () -> BridgedView in
                            callback.result([])
                        }
                        let result: any TableElement = receiver.sectionFooterView(argument0)
                        return call.view(result)
                    },
                    member("func sectionHeaderView(@ViewBuilder _ content: () -> some View) -> Self") { call in
                        let receiver = try call.receiver(conformingTo: (any TableElement).self)
                        let argument0 = { @MainActor [callback = call.callback(0)] () -> BridgedView in
                            callback.result([])
                        }
                        let result: any TableElement = receiver.sectionHeaderView(argument0)
                        return call.view(result)
                    },
                    member("func tableFooterView(@ViewBuilder _ content: () -> some View) -> Self") { call in
                        let receiver = try call.receiver(conformingTo: (any TableElement).self)
                        let argument0 = { @MainActor [callback = call.callback(0)] () -> BridgedView in
                            callback.result([])
                        }
                        let result: any TableElement = receiver.tableFooterView(argument0)
                        return call.view(result)
                    },
                    member("func tableHeaderView(@ViewBuilder _ content: () -> some View) -> Self") { call in
                        let receiver = try call.receiver(conformingTo: (any TableElement).self)
                        let argument0 = { @MainActor [callback = call.callback(0)] () -> BridgedView in
                            callback.result([])
                        }
                        let result: any TableElement = receiver.tableHeaderView(argument0)
                        return call.view(result)
                    },
                ]
            },
            NativeDeclaration(
                "extension Choice",
                nested: [
                    NativeDeclaration("enum TableSeparatorStyle: String, Sendable") {
                        [
                            NativeMember("case none, singleLine, singleLineEtched")
                        ]
                    }
                ]),
            NativeDeclaration(
                "extension Choice",
                nested: [
                    NativeDeclaration("enum TableStyle: String, Sendable") {
                        [
                            NativeMember("case plainTableView, groupedTableView, insetGroupedTableView")
                        ]
                    }
                ]),
            NativeDeclaration("struct UITextView: ElementView") {
                [
                    member("init()") { call in
                        return try call.result(UITextView())
                    },
                    member("func adjustsFontSizeToFitWidth(_ value: Bool) -> Self") { call in
                        let receiver = try call.receiver(as: UITextView.self)
                        let argument0 = try call.argument(0, as: Bool.self)
                        return try call.result(receiver.adjustsFontSizeToFitWidth(argument0))
                    },
                    member("func attributedText(_ value: LocalizedStringKey) -> Self") { call in
                        let receiver = try call.receiver(as: UITextView.self)
                        let argument0 = try call.argument(0, as: LocalizedStringKey.self)
                        return try call.result(receiver.attributedText(argument0))
                    },
                    member("func contentInset(_ value: EdgeInsets) -> Self") { call in
                        let receiver = try call.receiver(as: UITextView.self)
                        let argument0 = try call.argument(0, as: EdgeInsets.self)
                        return try call.result(receiver.contentInset(argument0))
                    },
                    member("func contentInsetBottom(_ value: Double) -> Self") { call in
                        let receiver = try call.receiver(as: UITextView.self)
                        let argument0 = try call.argument(0, as: Double.self)
                        return try call.result(receiver.contentInsetBottom(argument0))
                    },
                    member("func contentInsetLeft(_ value: Double) -> Self") { call in
                        let receiver = try call.receiver(as: UITextView.self)
                        let argument0 = try call.argument(0, as: Double.self)
                        return try call.result(receiver.contentInsetLeft(argument0))
                    },
                    member("func contentInsetRight(_ value: Double) -> Self") { call in
                        let receiver = try call.receiver(as: UITextView.self)
                        let argument0 = try call.argument(0, as: Double.self)
                        return try call.result(receiver.contentInsetRight(argument0))
                    },
                    member("func contentInsetTop(_ value: Double) -> Self") { call in
                        let receiver = try call.receiver(as: UITextView.self)
                        let argument0 = try call.argument(0, as: Double.self)
                        return try call.result(receiver.contentInsetTop(argument0))
                    },
                    member("func editable(_ value: Bool) -> Self") { call in
                        let receiver = try call.receiver(as: UITextView.self)
                        let argument0 = try call.argument(0, as: Bool.self)
                        return try call.result(receiver.editable(argument0))
                    },
                    member("func font(_ value: Font) -> Self") { call in
                        let receiver = try call.receiver(as: UITextView.self)
                        let argument0 = try call.argument(0, as: Font.self)
                        return try call.result(receiver.font(argument0))
                    },
                    member("func lineBreakMode(_ value: Choice.TextAreaLineBreakMode) -> Self") { call in
                        let receiver = try call.receiver(as: UITextView.self)
                        let argument0 = try call.argument(0, as: Choice.TextAreaLineBreakMode.self)
                        return try call.result(receiver.lineBreakMode(argument0))
                    },
                    member("func minimumScaleFactor(_ value: Double) -> Self") { call in
                        let receiver = try call.receiver(as: UITextView.self)
                        let argument0 = try call.argument(0, as: Double.self)
                        return try call.result(receiver.minimumScaleFactor(argument0))
                    },
                    member("func numberOfLines(_ value: Double) -> Self") { call in
                        let receiver = try call.receiver(as: UITextView.self)
                        let argument0 = try call.argument(0, as: Double.self)
                        return try call.result(receiver.numberOfLines(argument0))
                    },
                    member("func preferredMaxLayoutWidth(_ value: Double) -> Self") { call in
                        let receiver = try call.receiver(as: UITextView.self)
                        let argument0 = try call.argument(0, as: Double.self)
                        return try call.result(receiver.preferredMaxLayoutWidth(argument0))
                    },
                    member("func text(_ value: LocalizedStringKey) -> Self") { call in
                        let receiver = try call.receiver(as: UITextView.self)
                        let argument0 = try call.argument(0, as: LocalizedStringKey.self)
                        return try call.result(receiver.text(argument0))
                    },
                    member("func textAlignment(_ value: Choice.TextAreaTextAlignment) -> Self") { call in
                        let receiver = try call.receiver(as: UITextView.self)
                        let argument0 = try call.argument(0, as: Choice.TextAreaTextAlignment.self)
                        return try call.result(receiver.textAlignment(argument0))
                    },
                    member("func textColor(_ value: Color) -> Self") { call in
                        let receiver = try call.receiver(as: UITextView.self)
                        let argument0 = try call.argument(0, as: Color.self)
                        return try call.result(receiver.textColor(argument0))
                    },
                    member(
                        """
                        func textContainerLineBreakMode(_ value: Choice.TextAreaTextContainerLineBreakMode) -> Self
                        """
                    ) { call in
                        let receiver = try call.receiver(as: UITextView.self)
                        let argument0 = try call.argument(0, as: Choice.TextAreaTextContainerLineBreakMode.self)
                        return try call.result(receiver.textContainerLineBreakMode(argument0))
                    },
                    member("func textContainerLineFragmentPadding(_ value: Double) -> Self") { call in
                        let receiver = try call.receiver(as: UITextView.self)
                        let argument0 = try call.argument(0, as: Double.self)
                        return try call.result(receiver.textContainerLineFragmentPadding(argument0))
                    },
                    member("func textContainerMaximumNumberOfLines(_ value: Double) -> Self") { call in
                        let receiver = try call.receiver(as: UITextView.self)
                        let argument0 = try call.argument(0, as: Double.self)
                        return try call.result(receiver.textContainerMaximumNumberOfLines(argument0))
                    },
                    member("func textContainerInset(_ value: EdgeInsets) -> Self") { call in
                        let receiver = try call.receiver(as: UITextView.self)
                        let argument0 = try call.argument(0, as: EdgeInsets.self)
                        return try call.result(receiver.textContainerInset(argument0))
                    },
                    member("func textContainerInsetBottom(_ value: Double) -> Self") { call in
                        let receiver = try call.receiver(as: UITextView.self)
                        let argument0 = try call.argument(0, as: Double.self)
                        return try call.result(receiver.textContainerInsetBottom(argument0))
                    },
                    member("func textContainerInsetLeft(_ value: Double) -> Self") { call in
                        let receiver = try call.receiver(as: UITextView.self)
                        let argument0 = try call.argument(0, as: Double.self)
                        return try call.result(receiver.textContainerInsetLeft(argument0))
                    },
                    member("func textContainerInsetRight(_ value: Double) -> Self") { call in
                        let receiver = try call.receiver(as: UITextView.self)
                        let argument0 = try call.argument(0, as: Double.self)
                        return try call.result(receiver.textContainerInsetRight(argument0))
                    },
                    member("func textContainerInsetTop(_ value: Double) -> Self") { call in
                        let receiver = try call.receiver(as: UITextView.self)
                        let argument0 = try call.argument(0, as: Double.self)
                        return try call.result(receiver.textContainerInsetTop(argument0))
                    },
                ]
            },
            NativeDeclaration(
                "extension Choice",
                nested: [
                    NativeDeclaration("enum TextAreaLineBreakMode: String, Sendable") {
                        [
                            NativeMember(
                                """
                                case byWordWrapping, byCharWrapping,
                                byClipping, byTruncatingHead,
                                byTruncatingMiddle, byTruncatingTail
                                """
                            )
                        ]
                    }
                ]),
            NativeDeclaration(
                "extension Choice",
                nested: [
                    NativeDeclaration("enum TextAreaTextAlignment: String, Sendable") {
                        [
                            NativeMember("case natural, left, center, right, justified, trailing")
                        ]
                    }
                ]),
            NativeDeclaration(
                "extension Choice",
                nested: [
                    NativeDeclaration("enum TextAreaTextContainerLineBreakMode: String, Sendable") {
                        [
                            NativeMember(
                                """
                                case byWordWrapping, byCharWrapping,
                                byClipping, byTruncatingHead,
                                byTruncatingMiddle, byTruncatingTail
                                """
                            )
                        ]
                    }
                ]),
            NativeDeclaration("struct UITextField: ElementView") {
                [
                    member("init()") { call in
                        return try call.result(UITextField())
                    },
                    member("func adjustsFontSizeToFitWidth(_ value: Bool) -> Self") { call in
                        let receiver = try call.receiver(as: UITextField.self)
                        let argument0 = try call.argument(0, as: Bool.self)
                        return try call.result(receiver.adjustsFontSizeToFitWidth(argument0))
                    },
                    member("func attributedPlaceholder(_ value: LocalizedStringKey) -> Self") { call in
                        let receiver = try call.receiver(as: UITextField.self)
                        let argument0 = try call.argument(0, as: LocalizedStringKey.self)
                        return try call.result(receiver.attributedPlaceholder(argument0))
                    },
                    member("func attributedText(_ value: LocalizedStringKey) -> Self") { call in
                        let receiver = try call.receiver(as: UITextField.self)
                        let argument0 = try call.argument(0, as: LocalizedStringKey.self)
                        return try call.result(receiver.attributedText(argument0))
                    },
                    member("func borderStyle(_ value: Choice.TextFieldBorderStyle) -> Self") { call in
                        let receiver = try call.receiver(as: UITextField.self)
                        let argument0 = try call.argument(0, as: Choice.TextFieldBorderStyle.self)
                        return try call.result(receiver.borderStyle(argument0))
                    },
                    member("func clearButtonMode(_ value: Choice.TextFieldClearButtonMode) -> Self") { call in
                        let receiver = try call.receiver(as: UITextField.self)
                        let argument0 = try call.argument(0, as: Choice.TextFieldClearButtonMode.self)
                        return try call.result(receiver.clearButtonMode(argument0))
                    },
                    member("func font(_ value: Font) -> Self") { call in
                        let receiver = try call.receiver(as: UITextField.self)
                        let argument0 = try call.argument(0, as: Font.self)
                        return try call.result(receiver.font(argument0))
                    },
                    member("func leftViewMode(_ value: Choice.TextFieldLeftViewMode) -> Self") { call in
                        let receiver = try call.receiver(as: UITextField.self)
                        let argument0 = try call.argument(0, as: Choice.TextFieldLeftViewMode.self)
                        return try call.result(receiver.leftViewMode(argument0))
                    },
                    member("func lineBreakMode(_ value: Choice.TextFieldLineBreakMode) -> Self") { call in
                        let receiver = try call.receiver(as: UITextField.self)
                        let argument0 = try call.argument(0, as: Choice.TextFieldLineBreakMode.self)
                        return try call.result(receiver.lineBreakMode(argument0))
                    },
                    member("func minimumScaleFactor(_ value: Double) -> Self") { call in
                        let receiver = try call.receiver(as: UITextField.self)
                        let argument0 = try call.argument(0, as: Double.self)
                        return try call.result(receiver.minimumScaleFactor(argument0))
                    },
                    member("func numberOfLines(_ value: Double) -> Self") { call in
                        let receiver = try call.receiver(as: UITextField.self)
                        let argument0 = try call.argument(0, as: Double.self)
                        return try call.result(receiver.numberOfLines(argument0))
                    },
                    member("func placeholder(_ value: LocalizedStringKey) -> Self") { call in
                        let receiver = try call.receiver(as: UITextField.self)
                        let argument0 = try call.argument(0, as: LocalizedStringKey.self)
                        return try call.result(receiver.placeholder(argument0))
                    },
                    member("func preferredMaxLayoutWidth(_ value: Double) -> Self") { call in
                        let receiver = try call.receiver(as: UITextField.self)
                        let argument0 = try call.argument(0, as: Double.self)
                        return try call.result(receiver.preferredMaxLayoutWidth(argument0))
                    },
                    member("func rightViewMode(_ value: Choice.TextFieldRightViewMode) -> Self") { call in
                        let receiver = try call.receiver(as: UITextField.self)
                        let argument0 = try call.argument(0, as: Choice.TextFieldRightViewMode.self)
                        return try call.result(receiver.rightViewMode(argument0))
                    },
                    member("func secureTextEntry(_ value: Bool) -> Self") { call in
                        let receiver = try call.receiver(as: UITextField.self)
                        let argument0 = try call.argument(0, as: Bool.self)
                        return try call.result(receiver.secureTextEntry(argument0))
                    },
                    member("func text(_ value: LocalizedStringKey) -> Self") { call in
                        let receiver = try call.receiver(as: UITextField.self)
                        let argument0 = try call.argument(0, as: LocalizedStringKey.self)
                        return try call.result(receiver.text(argument0))
                    },
                    member("func textAlignment(_ value: Choice.TextFieldTextAlignment) -> Self") { call in
                        let receiver = try call.receiver(as: UITextField.self)
                        let argument0 = try call.argument(0, as: Choice.TextFieldTextAlignment.self)
                        return try call.result(receiver.textAlignment(argument0))
                    },
                    member("func textColor(_ value: Color) -> Self") { call in
                        let receiver = try call.receiver(as: UITextField.self)
                        let argument0 = try call.argument(0, as: Color.self)
                        return try call.result(receiver.textColor(argument0))
                    },
                    member("func inputAccessoryView(@ViewBuilder _ content: () -> some View) -> Self") { call in
                        let receiver = try call.receiver(as: UITextField.self)
                        let argument0 = { @MainActor [callback = call.callback(0)] () -> BridgedView in
                            callback.result([])
                        }
                        return try call.result(receiver.inputAccessoryView(argument0))
                    },
                    member("func inputView(@ViewBuilder _ content: () -> some View) -> Self") { call in
                        let receiver = try call.receiver(as: UITextField.self)
                        let argument0 = { @MainActor [callback = call.callback(0)] () -> BridgedView in
                            callback.result([])
                        }
                        return try call.result(receiver.inputView(argument0))
                    },
                    member("func leftView(@ViewBuilder _ content: () -> some View) -> Self") { call in
                        let receiver = try call.receiver(as: UITextField.self)
                        let argument0 = { @MainActor [callback = call.callback(0)] () -> BridgedView in
                            callback.result([])
                        }
                        return try call.result(receiver.leftView(argument0))
                    },
                    member("func rightView(@ViewBuilder _ content: () -> some View) -> Self") { call in
                        let receiver = try call.receiver(as: UITextField.self)
                        let argument0 = { @MainActor [callback = call.callback(0)] () -> BridgedView in
                            callback.result([])
                        }
                        return try call.result(receiver.rightView(argument0))
                    },
                ]
            },
            NativeDeclaration(
                "extension Choice",
                nested: [
                    NativeDeclaration("enum TextFieldBorderStyle: String, Sendable") {
                        [
                            NativeMember("case none, line, bezel, roundedRect")
                        ]
                    }
                ]),
            NativeDeclaration(
                "extension Choice",
                nested: [
                    NativeDeclaration("enum TextFieldClearButtonMode: String, Sendable") {
                        [
                            NativeMember("case never, whileEditing, unlessEditing, always")
                        ]
                    }
                ]),
            NativeDeclaration(
                "extension Choice",
                nested: [
                    NativeDeclaration("enum TextFieldLeftViewMode: String, Sendable") {
                        [
                            NativeMember("case never, whileEditing, unlessEditing, always")
                        ]
                    }
                ]),
            NativeDeclaration(
                "extension Choice",
                nested: [
                    NativeDeclaration("enum TextFieldLineBreakMode: String, Sendable") {
                        [
                            NativeMember(
                                """
                                case byWordWrapping, byCharWrapping,
                                byClipping, byTruncatingHead,
                                byTruncatingMiddle, byTruncatingTail
                                """
                            )
                        ]
                    }
                ]),
            NativeDeclaration(
                "extension Choice",
                nested: [
                    NativeDeclaration("enum TextFieldRightViewMode: String, Sendable") {
                        [
                            NativeMember("case never, whileEditing, unlessEditing, always")
                        ]
                    }
                ]),
            NativeDeclaration(
                "extension Choice",
                nested: [
                    NativeDeclaration("enum TextFieldTextAlignment: String, Sendable") {
                        [
                            NativeMember("case natural, left, center, right, justified, trailing")
                        ]
                    }
                ]),
            NativeDeclaration("struct UIToolbar: ElementView") {
                [
                    member("init(@ViewBuilder content: () -> some View = { EmptyView() })") { call in
                        let argument0 = { @MainActor [callback = call.callback(0)] () -> BridgedView in
                            callback.result([])
                        }
                        return try call.result(UIToolbar(content: argument0))
                    },
                    member("func barStyle(_ value: Choice.ToolbarBarStyle) -> Self") { call in
                        let receiver = try call.receiver(as: UIToolbar.self)
                        let argument0 = try call.argument(0, as: Choice.ToolbarBarStyle.self)
                        return try call.result(receiver.barStyle(argument0))
                    },
                    member("func barTintColor(_ value: Color) -> Self") { call in
                        let receiver = try call.receiver(as: UIToolbar.self)
                        let argument0 = try call.argument(0, as: Color.self)
                        return try call.result(receiver.barTintColor(argument0))
                    },
                ]
            },
            NativeDeclaration(
                "extension Choice",
                nested: [
                    NativeDeclaration("enum ToolbarBarStyle: String, Sendable") {
                        [
                            NativeMember("case `default`, black, blackTranslucent")
                        ]
                    }
                ]),
            NativeDeclaration("struct UIWebView: ElementView") {
                [
                    member("init()") { call in
                        return try call.result(UIWebView())
                    }
                ]
            },
            NativeDeclaration("struct WKWebView: ElementView") {
                [
                    member("init()") { call in
                        return try call.result(WKWebView())
                    }
                ]
            },
            NativeDeclaration("protocol Owner") {
                [
                    NativeMember("mutating func receive(_ action: String, outlets: Outlets)")
                ]
            },
            NativeDeclaration("struct Outlets") {
                [
                    member("subscript(_ id: String) -> Outlet") { call in
                        let receiver = try call.receiver(as: Outlets.self)
                        let argument0 = try call.argument(0, as: String.self)
                        return try call.result(receiver[argument0])
                    },
                    member("func localized(_ key: LocalizedStringKey) -> String") { call in
                        let receiver = try call.receiver(as: Outlets.self)
                        let argument0 = try call.argument(0, as: LocalizedStringKey.self)
                        return try call.result(receiver.localized(argument0))
                    },
                ]
            },
            NativeDeclaration("struct Outlet") {
                [
                    member("var text: String { get nonmutating set }") { call in
                        let receiver = try call.receiver(as: Outlet.self)
                        return try call.result(receiver.text)
                    } set: { call in
                        let receiver = try call.receiver(as: Outlet.self)
                        receiver.text = try call.argument(0, as: String.self)
                    },
                    member("var isOn: Bool { get nonmutating set }") { call in
                        let receiver = try call.receiver(as: Outlet.self)
                        return try call.result(receiver.isOn)
                    } set: { call in
                        let receiver = try call.receiver(as: Outlet.self)
                        receiver.isOn = try call.argument(0, as: Bool.self)
                    },
                    member("var value: Double { get nonmutating set }") { call in
                        let receiver = try call.receiver(as: Outlet.self)
                        return try call.result(receiver.value)
                    } set: { call in
                        let receiver = try call.receiver(as: Outlet.self)
                        receiver.value = try call.argument(0, as: Double.self)
                    },
                    member("var isHidden: Bool { get nonmutating set }") { call in
                        let receiver = try call.receiver(as: Outlet.self)
                        return try call.result(receiver.isHidden)
                    } set: { call in
                        let receiver = try call.receiver(as: Outlet.self)
                        receiver.isHidden = try call.argument(0, as: Bool.self)
                    },
                    member("var isEnabled: Bool { get nonmutating set }") { call in
                        let receiver = try call.receiver(as: Outlet.self)
                        return try call.result(receiver.isEnabled)
                    } set: { call in
                        let receiver = try call.receiver(as: Outlet.self)
                        receiver.isEnabled = try call.argument(0, as: Bool.self)
                    },
                ]
            },
            NativeDeclaration("struct Step: Sendable") {
                [
                    member("static func tap(id: String, line: Int = #line) -> Step") { call in
                        let argument0 = try call.argument(0, as: String.self)
                        let argument1 = try call.argument(1, as: Int.self)
                        return try call.result(Step.tap(id: argument0, line: argument1))
                    },
                    member("static func tap(text: String, line: Int = #line) -> Step") { call in
                        let argument0 = try call.argument(0, as: String.self)
                        let argument1 = try call.argument(1, as: Int.self)
                        return try call.result(Step.tap(text: argument0, line: argument1))
                    },
                    member("static func type(_ text: String, into id: String, line: Int = #line) -> Step") { call in
                        let argument0 = try call.argument(0, as: String.self)
                        let argument1 = try call.argument(1, as: String.self)
                        let argument2 = try call.argument(2, as: Int.self)
                        return try call.result(Step.type(argument0, into: argument1, line: argument2))
                    },
                    member(
                        """
                        static func set(_ id: String, to value: some LosslessStringConvertible,
                        line: Int = #line) -> Step
                        """
                    ) { call in
                        let argument0 = try call.argument(0, as: String.self)
                        let argument1 = try call.argument(1, as: DescribedValue.self)
                        let argument2 = try call.argument(2, as: Int.self)
                        return try call.result(Step.set(argument0, to: argument1, line: argument2))
                    },
                    member("static func wait(seconds: Double, line: Int = #line) -> Step") { call in
                        let argument0 = try call.argument(0, as: Double.self)
                        let argument1 = try call.argument(1, as: Int.self)
                        return try call.result(Step.wait(seconds: argument0, line: argument1))
                    },
                    member("static func expect(text: String, in id: String? = nil, line: Int = #line) -> Step") {
                        call in
                        let argument0 = try call.argument(0, as: String.self)
                        let argument1 = try call.argument(1, as: String?.self)
                        let argument2 = try call.argument(2, as: Int.self)
                        return try call.result(Step.expect(text: argument0, in: argument1, line: argument2))
                    },
                    member("static func expect(noText text: String, in id: String? = nil, line: Int = #line) -> Step") {
                        call in
                        let argument0 = try call.argument(0, as: String.self)
                        let argument1 = try call.argument(1, as: String?.self)
                        let argument2 = try call.argument(2, as: Int.self)
                        return try call.result(Step.expect(noText: argument0, in: argument1, line: argument2))
                    },
                    member("static func expect(action: String, line: Int = #line) -> Step") { call in
                        let argument0 = try call.argument(0, as: String.self)
                        let argument1 = try call.argument(1, as: Int.self)
                        return try call.result(Step.expect(action: argument0, line: argument1))
                    },
                    member("static func expect(id: String, line: Int = #line) -> Step") { call in
                        let argument0 = try call.argument(0, as: String.self)
                        let argument1 = try call.argument(1, as: Int.self)
                        return try call.result(Step.expect(id: argument0, line: argument1))
                    },
                    member("static func expect(noID id: String, line: Int = #line) -> Step") { call in
                        let argument0 = try call.argument(0, as: String.self)
                        let argument1 = try call.argument(1, as: Int.self)
                        return try call.result(Step.expect(noID: argument0, line: argument1))
                    },
                ]
            },
            NativeDeclaration("extension View") {
                [
                    member("func play(_ steps: Step...) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: [Step].self)
                        return call.view(receiver.play(array: argument0))
                    }
                ]
            },
        ]
    }
}

extension Flow: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "Flow" }
}

extension Navigator: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "Navigator" }
}

extension Destination: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "Destination" }
}

extension Screen: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "Screen" }
}

extension Store: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "Store" }
}

extension StoreClock: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "StoreClock" }
}

extension Subscription: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "Subscription" }
}

extension ViewStore: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "ViewStore" }
}

extension BoxItem: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "BoxItem" }
}

extension Constraint: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "Constraint" }
}

extension Pin: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "Pin" }
}

extension ElementAttributes: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "ElementAttributes" }
}

extension MarkupInstruction: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "MarkupInstruction" }
}

extension Choice.ElementAnchor: NativeEnum {
    package nonisolated static var nativeTypeName: String { "Choice.ElementAnchor" }
    package static var nativeCases: [(name: String, value: Self)] {
        [
            ("all", .all), ("bottom", .bottom), ("leading", .leading), ("left", .left), ("none", .none),
            ("right", .right), ("top", .top), ("trailing", .trailing),
        ]
    }
}

extension Choice.ElementSemanticContentAttribute: NativeEnum {
    package nonisolated static var nativeTypeName: String { "Choice.ElementSemanticContentAttribute" }
    package static var nativeCases: [(name: String, value: Self)] {
        [
            ("unspecified", .unspecified), ("playback", .playback), ("spatial", .spatial),
            ("forceLeftToRight", .forceLeftToRight), ("forceRightToLeft", .forceRightToLeft),
        ]
    }
}

extension UIActivityIndicatorView: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "UIActivityIndicatorView" }
}

extension Choice.ActivityActivityIndicatorViewStyle: NativeEnum {
    package nonisolated static var nativeTypeName: String { "Choice.ActivityActivityIndicatorViewStyle" }
    package static var nativeCases: [(name: String, value: Self)] {
        [("medium", .medium), ("large", .large), ("gray", .gray), ("white", .white), ("whiteLarge", .whiteLarge)]
    }
}

extension Choice.ActivityStyle: NativeEnum {
    package nonisolated static var nativeTypeName: String { "Choice.ActivityStyle" }
    package static var nativeCases: [(name: String, value: Self)] {
        [("medium", .medium), ("large", .large), ("gray", .gray), ("white", .white), ("whiteLarge", .whiteLarge)]
    }
}

extension LMAnchorView: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "LMAnchorView" }
}

extension Item: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "Item" }
}

extension Choice.BarItemType: NativeEnum {
    package nonisolated static var nativeTypeName: String { "Choice.BarItemType" }
    package static var nativeCases: [(name: String, value: Self)] {
        [
            ("done", .done), ("cancel", .cancel), ("edit", .edit), ("save", .save), ("undo", .undo), ("redo", .redo),
            ("add", .add), ("compose", .compose), ("reply", .reply), ("action", .action), ("organize", .organize),
            ("bookmarks", .bookmarks), ("search", .search), ("refresh", .refresh), ("stop", .stop), ("camera", .camera),
            ("trash", .trash), ("play", .play), ("pause", .pause), ("rewind", .rewind), ("fastForward", .fastForward),
            ("pageCurl", .pageCurl), ("close", .close), ("flexibleSpace", .flexibleSpace), ("fixedSpace", .fixedSpace),
            ("more", .more), ("favorites", .favorites), ("featured", .featured), ("topRated", .topRated),
            ("recents", .recents), ("contacts", .contacts), ("history", .history), ("downloads", .downloads),
            ("mostRecent", .mostRecent), ("mostViewed", .mostViewed),
        ]
    }
}

extension UIButton: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "UIButton" }
}

extension Choice.ButtonConfiguration: NativeEnum {
    package nonisolated static var nativeTypeName: String { "Choice.ButtonConfiguration" }
    package static var nativeCases: [(name: String, value: Self)] {
        [
            ("plain", .plain), ("gray", .gray), ("tinted", .tinted), ("filled", .filled), ("borderless", .borderless),
            ("bordered", .bordered), ("borderedTinted", .borderedTinted), ("borderedProminent", .borderedProminent),
        ]
    }
}

extension Choice.ButtonConfigurationButtonSize: NativeEnum {
    package nonisolated static var nativeTypeName: String { "Choice.ButtonConfigurationButtonSize" }
    package static var nativeCases: [(name: String, value: Self)] {
        [("mini", .mini), ("small", .small), ("medium", .medium), ("large", .large)]
    }
}

extension Choice.ButtonConfigurationCornerStyle: NativeEnum {
    package nonisolated static var nativeTypeName: String { "Choice.ButtonConfigurationCornerStyle" }
    package static var nativeCases: [(name: String, value: Self)] {
        [
            ("fixed", .fixed), ("dynamic", .dynamic), ("small", .small), ("medium", .medium), ("large", .large),
            ("capsule", .capsule),
        ]
    }
}

extension Choice.ButtonConfigurationImagePlacement: NativeEnum {
    package nonisolated static var nativeTypeName: String { "Choice.ButtonConfigurationImagePlacement" }
    package static var nativeCases: [(name: String, value: Self)] {
        [("leading", .leading), ("trailing", .trailing), ("top", .top), ("bottom", .bottom)]
    }
}

extension Choice.ButtonContentHorizontalAlignment: NativeEnum {
    package nonisolated static var nativeTypeName: String { "Choice.ButtonContentHorizontalAlignment" }
    package static var nativeCases: [(name: String, value: Self)] {
        [
            ("center", .center), ("fill", .fill), ("leading", .leading), ("trailing", .trailing), ("left", .left),
            ("right", .right), ("top", .top), ("bottom", .bottom),
        ]
    }
}

extension Choice.ButtonContentVerticalAlignment: NativeEnum {
    package nonisolated static var nativeTypeName: String { "Choice.ButtonContentVerticalAlignment" }
    package static var nativeCases: [(name: String, value: Self)] {
        [
            ("center", .center), ("fill", .fill), ("leading", .leading), ("trailing", .trailing), ("left", .left),
            ("right", .right), ("top", .top), ("bottom", .bottom),
        ]
    }
}

extension Choice.ButtonStyle: NativeEnum {
    package nonisolated static var nativeTypeName: String { "Choice.ButtonStyle" }
    package static var nativeCases: [(name: String, value: Self)] {
        [
            ("customButton", .customButton), ("systemButton", .systemButton),
            ("detailDisclosureButton", .detailDisclosureButton), ("infoLightButton", .infoLightButton),
            ("infoDarkButton", .infoDarkButton), ("contactAddButton", .contactAddButton), ("plainButton", .plainButton),
        ]
    }
}

extension Choice.ButtonTitleLabelLineBreakMode: NativeEnum {
    package nonisolated static var nativeTypeName: String { "Choice.ButtonTitleLabelLineBreakMode" }
    package static var nativeCases: [(name: String, value: Self)] {
        [
            ("byWordWrapping", .byWordWrapping), ("byCharWrapping", .byCharWrapping), ("byClipping", .byClipping),
            ("byTruncatingHead", .byTruncatingHead), ("byTruncatingMiddle", .byTruncatingMiddle),
            ("byTruncatingTail", .byTruncatingTail),
        ]
    }
}

extension Choice.ButtonTitleLabelTextAlignment: NativeEnum {
    package nonisolated static var nativeTypeName: String { "Choice.ButtonTitleLabelTextAlignment" }
    package static var nativeCases: [(name: String, value: Self)] {
        [
            ("natural", .natural), ("left", .left), ("center", .center), ("right", .right), ("justified", .justified),
            ("trailing", .trailing),
        ]
    }
}

extension LMTableViewCell: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "LMTableViewCell" }
}

extension UITableViewCell: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "UITableViewCell" }
}

extension Choice.CellAccessoryType: NativeEnum {
    package nonisolated static var nativeTypeName: String { "Choice.CellAccessoryType" }
    package static var nativeCases: [(name: String, value: Self)] {
        [
            ("none", .none), ("disclosureIndicator", .disclosureIndicator),
            ("detailDisclosureButton", .detailDisclosureButton), ("checkmark", .checkmark),
            ("detailButton", .detailButton),
        ]
    }
}

extension Choice.CellDetailTextLabelLineBreakMode: NativeEnum {
    package nonisolated static var nativeTypeName: String { "Choice.CellDetailTextLabelLineBreakMode" }
    package static var nativeCases: [(name: String, value: Self)] {
        [
            ("byWordWrapping", .byWordWrapping), ("byCharWrapping", .byCharWrapping), ("byClipping", .byClipping),
            ("byTruncatingHead", .byTruncatingHead), ("byTruncatingMiddle", .byTruncatingMiddle),
            ("byTruncatingTail", .byTruncatingTail),
        ]
    }
}

extension Choice.CellDetailTextLabelTextAlignment: NativeEnum {
    package nonisolated static var nativeTypeName: String { "Choice.CellDetailTextLabelTextAlignment" }
    package static var nativeCases: [(name: String, value: Self)] {
        [
            ("natural", .natural), ("left", .left), ("center", .center), ("right", .right), ("justified", .justified),
            ("trailing", .trailing),
        ]
    }
}

extension Choice.CellImageViewContentMode: NativeEnum {
    package nonisolated static var nativeTypeName: String { "Choice.CellImageViewContentMode" }
    package static var nativeCases: [(name: String, value: Self)] {
        [
            ("scaleToFill", .scaleToFill), ("scaleAspectFit", .scaleAspectFit), ("scaleAspectFill", .scaleAspectFill),
            ("redraw", .redraw), ("center", .center), ("top", .top), ("bottom", .bottom), ("left", .left),
            ("right", .right), ("topLeft", .topLeft), ("topRight", .topRight), ("bottomLeft", .bottomLeft),
            ("bottomRight", .bottomRight),
        ]
    }
}

extension Choice.CellSelectionStyle: NativeEnum {
    package nonisolated static var nativeTypeName: String { "Choice.CellSelectionStyle" }
    package static var nativeCases: [(name: String, value: Self)] {
        [("none", .none), ("blue", .blue), ("gray", .gray), ("default", .default)]
    }
}

extension Choice.CellStyle: NativeEnum {
    package nonisolated static var nativeTypeName: String { "Choice.CellStyle" }
    package static var nativeCases: [(name: String, value: Self)] {
        [
            ("defaultTableViewCell", .defaultTableViewCell), ("subtitleTableViewCell", .subtitleTableViewCell),
            ("value1TableViewCell", .value1TableViewCell), ("value2TableViewCell", .value2TableViewCell),
        ]
    }
}

extension Choice.CellTextLabelLineBreakMode: NativeEnum {
    package nonisolated static var nativeTypeName: String { "Choice.CellTextLabelLineBreakMode" }
    package static var nativeCases: [(name: String, value: Self)] {
        [
            ("byWordWrapping", .byWordWrapping), ("byCharWrapping", .byCharWrapping), ("byClipping", .byClipping),
            ("byTruncatingHead", .byTruncatingHead), ("byTruncatingMiddle", .byTruncatingMiddle),
            ("byTruncatingTail", .byTruncatingTail),
        ]
    }
}

extension Choice.CellTextLabelTextAlignment: NativeEnum {
    package nonisolated static var nativeTypeName: String { "Choice.CellTextLabelTextAlignment" }
    package static var nativeCases: [(name: String, value: Self)] {
        [
            ("natural", .natural), ("left", .left), ("center", .center), ("right", .right), ("justified", .justified),
            ("trailing", .trailing),
        ]
    }
}

extension LMCollectionViewCell: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "LMCollectionViewCell" }
}

extension UICollectionViewCell: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "UICollectionViewCell" }
}

extension LMCollectionView: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "LMCollectionView" }
}

extension UICollectionView: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "UICollectionView" }
}

extension Choice.CollectionCollectionViewLayoutScrollDirection: NativeEnum {
    package nonisolated static var nativeTypeName: String { "Choice.CollectionCollectionViewLayoutScrollDirection" }
    package static var nativeCases: [(name: String, value: Self)] {
        [("horizontal", .horizontal), ("vertical", .vertical)]
    }
}

extension ConstraintView: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "ConstraintView" }
}

extension UIDatePicker: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "UIDatePicker" }
}

extension Choice.DatePickerDatePickerMode: NativeEnum {
    package nonisolated static var nativeTypeName: String { "Choice.DatePickerDatePickerMode" }
    package static var nativeCases: [(name: String, value: Self)] {
        [("time", .time), ("date", .date), ("dateAndTime", .dateAndTime), ("countDownTimer", .countDownTimer)]
    }
}

extension UIVisualEffectView: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "UIVisualEffectView" }
}

extension Choice.EffectStyle: NativeEnum {
    package nonisolated static var nativeTypeName: String { "Choice.EffectStyle" }
    package static var nativeCases: [(name: String, value: Self)] {
        [
            ("extraLightBlurEffectView", .extraLightBlurEffectView), ("lightBlurEffectView", .lightBlurEffectView),
            ("darkBlurEffectView", .darkBlurEffectView), ("extraDarkBlurEffectView", .extraDarkBlurEffectView),
            ("regularBlurEffectView", .regularBlurEffectView), ("prominentBlurEffectView", .prominentBlurEffectView),
        ]
    }
}

extension LMTableViewHeaderFooterView: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "LMTableViewHeaderFooterView" }
}

extension UITableViewHeaderFooterView: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "UITableViewHeaderFooterView" }
}

extension SectionFooter: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "SectionFooter" }
}

extension SectionHeader: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "SectionHeader" }
}

extension Choice.HeaderFooterDetailTextLabelLineBreakMode: NativeEnum {
    package nonisolated static var nativeTypeName: String { "Choice.HeaderFooterDetailTextLabelLineBreakMode" }
    package static var nativeCases: [(name: String, value: Self)] {
        [
            ("byWordWrapping", .byWordWrapping), ("byCharWrapping", .byCharWrapping), ("byClipping", .byClipping),
            ("byTruncatingHead", .byTruncatingHead), ("byTruncatingMiddle", .byTruncatingMiddle),
            ("byTruncatingTail", .byTruncatingTail),
        ]
    }
}

extension Choice.HeaderFooterDetailTextLabelTextAlignment: NativeEnum {
    package nonisolated static var nativeTypeName: String { "Choice.HeaderFooterDetailTextLabelTextAlignment" }
    package static var nativeCases: [(name: String, value: Self)] {
        [
            ("natural", .natural), ("left", .left), ("center", .center), ("right", .right), ("justified", .justified),
            ("trailing", .trailing),
        ]
    }
}

extension Choice.HeaderFooterTextLabelLineBreakMode: NativeEnum {
    package nonisolated static var nativeTypeName: String { "Choice.HeaderFooterTextLabelLineBreakMode" }
    package static var nativeCases: [(name: String, value: Self)] {
        [
            ("byWordWrapping", .byWordWrapping), ("byCharWrapping", .byCharWrapping), ("byClipping", .byClipping),
            ("byTruncatingHead", .byTruncatingHead), ("byTruncatingMiddle", .byTruncatingMiddle),
            ("byTruncatingTail", .byTruncatingTail),
        ]
    }
}

extension Choice.HeaderFooterTextLabelTextAlignment: NativeEnum {
    package nonisolated static var nativeTypeName: String { "Choice.HeaderFooterTextLabelTextAlignment" }
    package static var nativeCases: [(name: String, value: Self)] {
        [
            ("natural", .natural), ("left", .left), ("center", .center), ("right", .right), ("justified", .justified),
            ("trailing", .trailing),
        ]
    }
}

extension UIImageView: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "UIImageView" }
}

extension Choice.ImageContentMode: NativeEnum {
    package nonisolated static var nativeTypeName: String { "Choice.ImageContentMode" }
    package static var nativeCases: [(name: String, value: Self)] {
        [
            ("scaleToFill", .scaleToFill), ("scaleAspectFit", .scaleAspectFit), ("scaleAspectFill", .scaleAspectFill),
            ("redraw", .redraw), ("center", .center), ("top", .top), ("bottom", .bottom), ("left", .left),
            ("right", .right), ("topLeft", .topLeft), ("topRight", .topRight), ("bottomLeft", .bottomLeft),
            ("bottomRight", .bottomRight),
        ]
    }
}

extension UILabel: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "UILabel" }
}

extension Choice.LabelLineBreakMode: NativeEnum {
    package nonisolated static var nativeTypeName: String { "Choice.LabelLineBreakMode" }
    package static var nativeCases: [(name: String, value: Self)] {
        [
            ("byWordWrapping", .byWordWrapping), ("byCharWrapping", .byCharWrapping), ("byClipping", .byClipping),
            ("byTruncatingHead", .byTruncatingHead), ("byTruncatingMiddle", .byTruncatingMiddle),
            ("byTruncatingTail", .byTruncatingTail),
        ]
    }
}

extension Choice.LabelTextAlignment: NativeEnum {
    package nonisolated static var nativeTypeName: String { "Choice.LabelTextAlignment" }
    package static var nativeCases: [(name: String, value: Self)] {
        [
            ("natural", .natural), ("left", .left), ("center", .center), ("right", .right), ("justified", .justified),
            ("trailing", .trailing),
        ]
    }
}

extension LMLayerView: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "LMLayerView" }
}

extension LMLinearGradientView: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "LMLinearGradientView" }
}

extension LMColumnView: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "LMColumnView" }
}

extension LMRowView: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "LMRowView" }
}

extension Choice.LinearAlignment: NativeEnum {
    package nonisolated static var nativeTypeName: String { "Choice.LinearAlignment" }
    package static var nativeCases: [(name: String, value: Self)] {
        [
            ("fill", .fill), ("leading", .leading), ("trailing", .trailing), ("left", .left), ("right", .right),
            ("top", .top), ("bottom", .bottom), ("center", .center), ("baseline", .baseline),
        ]
    }
}

extension Choice.LinearBaseline: NativeEnum {
    package nonisolated static var nativeTypeName: String { "Choice.LinearBaseline" }
    package static var nativeCases: [(name: String, value: Self)] { [("first", .first), ("last", .last)] }
}

extension Choice.LinearHorizontalAlignment: NativeEnum {
    package nonisolated static var nativeTypeName: String { "Choice.LinearHorizontalAlignment" }
    package static var nativeCases: [(name: String, value: Self)] {
        [
            ("fill", .fill), ("leading", .leading), ("trailing", .trailing), ("top", .top), ("bottom", .bottom),
            ("center", .center),
        ]
    }
}

extension Choice.LinearVerticalAlignment: NativeEnum {
    package nonisolated static var nativeTypeName: String { "Choice.LinearVerticalAlignment" }
    package static var nativeCases: [(name: String, value: Self)] {
        [
            ("fill", .fill), ("leading", .leading), ("trailing", .trailing), ("top", .top), ("bottom", .bottom),
            ("center", .center),
        ]
    }
}

extension MKMapView: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "MKMapView" }
}

extension UINavigationBar: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "UINavigationBar" }
}

extension Choice.NavigationBarBarStyle: NativeEnum {
    package nonisolated static var nativeTypeName: String { "Choice.NavigationBarBarStyle" }
    package static var nativeCases: [(name: String, value: Self)] {
        [("default", .default), ("black", .black), ("blackTranslucent", .blackTranslucent)]
    }
}

extension UIPageControl: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "UIPageControl" }
}

extension LMPageView: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "LMPageView" }
}

extension Row: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "Row" }
}

extension LMPickerView: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "LMPickerView" }
}

extension UIPickerView: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "UIPickerView" }
}

extension BoxView: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "BoxView" }
}

extension Choice.PinnedBoxAxis: NativeEnum {
    package nonisolated static var nativeTypeName: String { "Choice.PinnedBoxAxis" }
    package static var nativeCases: [(name: String, value: Self)] {
        [("horizontal", .horizontal), ("vertical", .vertical)]
    }
}

extension BoxGuide: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "BoxGuide" }
}

extension UIView: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "UIView" }
}

extension LMPlayerView: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "LMPlayerView" }
}

extension UIProgressView: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "UIProgressView" }
}

extension LMRadialGradientView: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "LMRadialGradientView" }
}

extension UIRefreshControl: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "UIRefreshControl" }
}

extension ARSCNView: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "ARSCNView" }
}

extension GLKView: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "GLKView" }
}

extension MTKView: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "MTKView" }
}

extension PDFView: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "PDFView" }
}

extension PKCanvasView: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "PKCanvasView" }
}

extension SCNView: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "SCNView" }
}

extension SKView: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "SKView" }
}

extension LMRootView: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "LMRootView" }
}

extension LMScrollView: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "LMScrollView" }
}

extension UIScrollView: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "UIScrollView" }
}

extension UISearchBar: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "UISearchBar" }
}

extension Choice.SearchBarBarStyle: NativeEnum {
    package nonisolated static var nativeTypeName: String { "Choice.SearchBarBarStyle" }
    package static var nativeCases: [(name: String, value: Self)] {
        [("default", .default), ("black", .black), ("blackTranslucent", .blackTranslucent)]
    }
}

extension Segment: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "Segment" }
}

extension LMSegmentedControl: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "LMSegmentedControl" }
}

extension UISegmentedControl: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "UISegmentedControl" }
}

extension UISlider: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "UISlider" }
}

extension LMSpacer: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "LMSpacer" }
}

extension UIStackView: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "UIStackView" }
}

extension Choice.StackAlignment: NativeEnum {
    package nonisolated static var nativeTypeName: String { "Choice.StackAlignment" }
    package static var nativeCases: [(name: String, value: Self)] {
        [
            ("fill", .fill), ("leading", .leading), ("top", .top), ("center", .center), ("trailing", .trailing),
            ("bottom", .bottom), ("firstBaseline", .firstBaseline), ("lastBaseline", .lastBaseline),
        ]
    }
}

extension Choice.StackAxis: NativeEnum {
    package nonisolated static var nativeTypeName: String { "Choice.StackAxis" }
    package static var nativeCases: [(name: String, value: Self)] {
        [("horizontal", .horizontal), ("vertical", .vertical)]
    }
}

extension Choice.StackDistribution: NativeEnum {
    package nonisolated static var nativeTypeName: String { "Choice.StackDistribution" }
    package static var nativeCases: [(name: String, value: Self)] {
        [
            ("fill", .fill), ("fillEqually", .fillEqually), ("fillProportionally", .fillProportionally),
            ("equalSpacing", .equalSpacing), ("equalCentering", .equalCentering),
        ]
    }
}

extension UIStepper: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "UIStepper" }
}

extension UISwitch: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "UISwitch" }
}

extension UITabBar: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "UITabBar" }
}

extension Choice.TabBarBarStyle: NativeEnum {
    package nonisolated static var nativeTypeName: String { "Choice.TabBarBarStyle" }
    package static var nativeCases: [(name: String, value: Self)] {
        [("default", .default), ("black", .black), ("blackTranslucent", .blackTranslucent)]
    }
}

extension LMTableView: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "LMTableView" }
}

extension UITableView: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "UITableView" }
}

extension Choice.TableSeparatorStyle: NativeEnum {
    package nonisolated static var nativeTypeName: String { "Choice.TableSeparatorStyle" }
    package static var nativeCases: [(name: String, value: Self)] {
        [("none", .none), ("singleLine", .singleLine), ("singleLineEtched", .singleLineEtched)]
    }
}

extension Choice.TableStyle: NativeEnum {
    package nonisolated static var nativeTypeName: String { "Choice.TableStyle" }
    package static var nativeCases: [(name: String, value: Self)] {
        [
            ("plainTableView", .plainTableView), ("groupedTableView", .groupedTableView),
            ("insetGroupedTableView", .insetGroupedTableView),
        ]
    }
}

extension UITextView: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "UITextView" }
}

extension Choice.TextAreaLineBreakMode: NativeEnum {
    package nonisolated static var nativeTypeName: String { "Choice.TextAreaLineBreakMode" }
    package static var nativeCases: [(name: String, value: Self)] {
        [
            ("byWordWrapping", .byWordWrapping), ("byCharWrapping", .byCharWrapping), ("byClipping", .byClipping),
            ("byTruncatingHead", .byTruncatingHead), ("byTruncatingMiddle", .byTruncatingMiddle),
            ("byTruncatingTail", .byTruncatingTail),
        ]
    }
}

extension Choice.TextAreaTextAlignment: NativeEnum {
    package nonisolated static var nativeTypeName: String { "Choice.TextAreaTextAlignment" }
    package static var nativeCases: [(name: String, value: Self)] {
        [
            ("natural", .natural), ("left", .left), ("center", .center), ("right", .right), ("justified", .justified),
            ("trailing", .trailing),
        ]
    }
}

extension Choice.TextAreaTextContainerLineBreakMode: NativeEnum {
    package nonisolated static var nativeTypeName: String { "Choice.TextAreaTextContainerLineBreakMode" }
    package static var nativeCases: [(name: String, value: Self)] {
        [
            ("byWordWrapping", .byWordWrapping), ("byCharWrapping", .byCharWrapping), ("byClipping", .byClipping),
            ("byTruncatingHead", .byTruncatingHead), ("byTruncatingMiddle", .byTruncatingMiddle),
            ("byTruncatingTail", .byTruncatingTail),
        ]
    }
}

extension UITextField: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "UITextField" }
}

extension Choice.TextFieldBorderStyle: NativeEnum {
    package nonisolated static var nativeTypeName: String { "Choice.TextFieldBorderStyle" }
    package static var nativeCases: [(name: String, value: Self)] {
        [("none", .none), ("line", .line), ("bezel", .bezel), ("roundedRect", .roundedRect)]
    }
}

extension Choice.TextFieldClearButtonMode: NativeEnum {
    package nonisolated static var nativeTypeName: String { "Choice.TextFieldClearButtonMode" }
    package static var nativeCases: [(name: String, value: Self)] {
        [("never", .never), ("whileEditing", .whileEditing), ("unlessEditing", .unlessEditing), ("always", .always)]
    }
}

extension Choice.TextFieldLeftViewMode: NativeEnum {
    package nonisolated static var nativeTypeName: String { "Choice.TextFieldLeftViewMode" }
    package static var nativeCases: [(name: String, value: Self)] {
        [("never", .never), ("whileEditing", .whileEditing), ("unlessEditing", .unlessEditing), ("always", .always)]
    }
}

extension Choice.TextFieldLineBreakMode: NativeEnum {
    package nonisolated static var nativeTypeName: String { "Choice.TextFieldLineBreakMode" }
    package static var nativeCases: [(name: String, value: Self)] {
        [
            ("byWordWrapping", .byWordWrapping), ("byCharWrapping", .byCharWrapping), ("byClipping", .byClipping),
            ("byTruncatingHead", .byTruncatingHead), ("byTruncatingMiddle", .byTruncatingMiddle),
            ("byTruncatingTail", .byTruncatingTail),
        ]
    }
}

extension Choice.TextFieldRightViewMode: NativeEnum {
    package nonisolated static var nativeTypeName: String { "Choice.TextFieldRightViewMode" }
    package static var nativeCases: [(name: String, value: Self)] {
        [("never", .never), ("whileEditing", .whileEditing), ("unlessEditing", .unlessEditing), ("always", .always)]
    }
}

extension Choice.TextFieldTextAlignment: NativeEnum {
    package nonisolated static var nativeTypeName: String { "Choice.TextFieldTextAlignment" }
    package static var nativeCases: [(name: String, value: Self)] {
        [
            ("natural", .natural), ("left", .left), ("center", .center), ("right", .right), ("justified", .justified),
            ("trailing", .trailing),
        ]
    }
}

extension UIToolbar: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "UIToolbar" }
}

extension Choice.ToolbarBarStyle: NativeEnum {
    package nonisolated static var nativeTypeName: String { "Choice.ToolbarBarStyle" }
    package static var nativeCases: [(name: String, value: Self)] {
        [("default", .default), ("black", .black), ("blackTranslucent", .blackTranslucent)]
    }
}

extension UIWebView: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "UIWebView" }
}

extension WKWebView: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "WKWebView" }
}

extension Outlets: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "Outlets" }
}

extension Outlet: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "Outlet" }
}

extension Step: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "Step" }
}
