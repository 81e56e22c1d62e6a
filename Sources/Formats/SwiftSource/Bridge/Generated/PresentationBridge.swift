// Written by 'make generate' from the public declarations in Sources/Runtime.

import StoryboxEvaluator
import StoryboxScreens
import StoryboxStore
@_spi(Portable) import StoryboxUI

enum PresentationBridge: GeneratedPart {
    static var globals: [NativeMember] { [] }

    nonisolated static var plainEnums: [NativeMember] {
        [
            NativeMember("enum MenuStyle: Sendable { case automatic, button, borderlessButton }")
        ]
    }

    static var declarations: [NativeDeclaration] {
        [
            NativeDeclaration("extension View") {
                [
                    member(
                        """
                        func alert<Message>(_ title: Text,
                        isPresented: Binding<Bool>, @ViewBuilder actions: @escaping () -> some View,
                        @ViewBuilder message: @escaping () -> Message = { EmptyView() }) -> some View
                        where Message: View
                        """
                    ) { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: Text.self)
                        let argument1 = try call.argument(1, as: Binding<Bool>.self)
                        let argument2 = { @MainActor [callback = call.callback(2)] () -> BridgedView in
                            callback.result([])
                        }
                        let argument3 = { @MainActor [callback = call.callback(3)] () -> BridgedView in
                            callback.result([])
                        }
                        return call.view(
                            receiver.alert(argument0, isPresented: argument1, actions: argument2, message: argument3))
                    },
                    member(
                        """
                        func alert<Message>(_ title: LocalizedStringKey,
                        isPresented: Binding<Bool>, @ViewBuilder actions: @escaping () -> some View,
                        @ViewBuilder message: @escaping () -> Message = { EmptyView() }) -> some View
                        where Message: View
                        """
                    ) { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: LocalizedStringKey.self)
                        let argument1 = try call.argument(1, as: Binding<Bool>.self)
                        let argument2 = { @MainActor [callback = call.callback(2)] () -> BridgedView in
                            callback.result([])
                        }
                        let argument3 = { @MainActor [callback = call.callback(3)] () -> BridgedView in
                            callback.result([])
                        }
                        return call.view(
                            receiver.alert(argument0, isPresented: argument1, actions: argument2, message: argument3))
                    },
                    member(
                        """
                        @_disfavoredOverload func alert<Message>(_ title: some StringProtocol,
                        isPresented: Binding<Bool>, @ViewBuilder actions: @escaping () -> some View,
                        @ViewBuilder message: @escaping () -> Message = { EmptyView() }) -> some View
                        where Message: View
                        """
                    ) { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: String.self)
                        let argument1 = try call.argument(1, as: Binding<Bool>.self)
                        let argument2 = { @MainActor [callback = call.callback(2)] () -> BridgedView in
                            callback.result([])
                        }
                        let argument3 = { @MainActor [callback = call.callback(3)] () -> BridgedView in
                            callback.result([])
                        }
                        return call.view(
                            receiver.alert(argument0, isPresented: argument1, actions: argument2, message: argument3))
                    },
                    member(
                        """
                        func alert<Data, Message>(_ title: Text,
                        isPresented: Binding<Bool>, presenting data: Data?,
                        @ViewBuilder actions: @escaping (Data) -> some View,
                        @ViewBuilder message: @escaping (Data) -> Message) -> some View
                        where Message: View
                        """
                    ) { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: Text.self)
                        let argument1 = try call.argument(1, as: Binding<Bool>.self)
                        let argument2 = try call.argument(2, as: EvaluatedValue?.self)
                        let argument3 = {
                            @MainActor [callback = call.callback(3)] (value0: EvaluatedValue) -> BridgedView in
                            callback.result([value0])
                        }
                        let argument4 = {
                            @MainActor [callback = call.callback(4)] (value0: EvaluatedValue) -> BridgedView in
                            callback.result([value0])
                        }
                        return call.view(
                            receiver.alert(
                                argument0, isPresented: argument1, presenting: argument2, actions: argument3,
                                message: argument4))
                    },
                    member(
                        """
                        func alert<Data>(_ title: Text, isPresented: Binding<Bool>,
                        presenting data: Data?, @ViewBuilder actions: @escaping (Data) -> some View) -> some View
                        """
                    ) { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: Text.self)
                        let argument1 = try call.argument(1, as: Binding<Bool>.self)
                        let argument2 = try call.argument(2, as: EvaluatedValue?.self)
                        let argument3 = {
                            @MainActor [callback = call.callback(3)] (value0: EvaluatedValue) -> BridgedView in
                            callback.result([value0])
                        }
                        return call.view(
                            receiver.alert(argument0, isPresented: argument1, presenting: argument2, actions: argument3)
                        )
                    },
                    member(
                        """
                        func alert<Data, Message>(_ title: LocalizedStringKey,
                        isPresented: Binding<Bool>, presenting data: Data?,
                        @ViewBuilder actions: @escaping (Data) -> some View,
                        @ViewBuilder message: @escaping (Data) -> Message) -> some View
                        where Message: View
                        """
                    ) { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: LocalizedStringKey.self)
                        let argument1 = try call.argument(1, as: Binding<Bool>.self)
                        let argument2 = try call.argument(2, as: EvaluatedValue?.self)
                        let argument3 = {
                            @MainActor [callback = call.callback(3)] (value0: EvaluatedValue) -> BridgedView in
                            callback.result([value0])
                        }
                        let argument4 = {
                            @MainActor [callback = call.callback(4)] (value0: EvaluatedValue) -> BridgedView in
                            callback.result([value0])
                        }
                        return call.view(
                            receiver.alert(
                                argument0, isPresented: argument1, presenting: argument2, actions: argument3,
                                message: argument4))
                    },
                    member(
                        """
                        func alert<Data>(_ title: LocalizedStringKey,
                        isPresented: Binding<Bool>, presenting data: Data?,
                        @ViewBuilder actions: @escaping (Data) -> some View) -> some View
                        """
                    ) { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: LocalizedStringKey.self)
                        let argument1 = try call.argument(1, as: Binding<Bool>.self)
                        let argument2 = try call.argument(2, as: EvaluatedValue?.self)
                        let argument3 = {
                            @MainActor [callback = call.callback(3)] (value0: EvaluatedValue) -> BridgedView in
                            callback.result([value0])
                        }
                        return call.view(
                            receiver.alert(argument0, isPresented: argument1, presenting: argument2, actions: argument3)
                        )
                    },
                    member(
                        """
                        @_disfavoredOverload func alert<Data,
                        Message>(_ title: some StringProtocol,
                        isPresented: Binding<Bool>, presenting data: Data?,
                        @ViewBuilder actions: @escaping (Data) -> some View,
                        @ViewBuilder message: @escaping (Data) -> Message) -> some View
                        where Message: View
                        """
                    ) { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: String.self)
                        let argument1 = try call.argument(1, as: Binding<Bool>.self)
                        let argument2 = try call.argument(2, as: EvaluatedValue?.self)
                        let argument3 = {
                            @MainActor [callback = call.callback(3)] (value0: EvaluatedValue) -> BridgedView in
                            callback.result([value0])
                        }
                        let argument4 = {
                            @MainActor [callback = call.callback(4)] (value0: EvaluatedValue) -> BridgedView in
                            callback.result([value0])
                        }
                        return call.view(
                            receiver.alert(
                                argument0, isPresented: argument1, presenting: argument2, actions: argument3,
                                message: argument4))
                    },
                    member(
                        """
                        @_disfavoredOverload func alert<Data>(_ title: some StringProtocol,
                        isPresented: Binding<Bool>, presenting data: Data?,
                        @ViewBuilder actions: @escaping (Data) -> some View) -> some View
                        """
                    ) { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: String.self)
                        let argument1 = try call.argument(1, as: Binding<Bool>.self)
                        let argument2 = try call.argument(2, as: EvaluatedValue?.self)
                        let argument3 = {
                            @MainActor [callback = call.callback(3)] (value0: EvaluatedValue) -> BridgedView in
                            callback.result([value0])
                        }
                        return call.view(
                            receiver.alert(argument0, isPresented: argument1, presenting: argument2, actions: argument3)
                        )
                    },
                    member(
                        """
                        func confirmationDialog<Message>(_ title: Text,
                        isPresented: Binding<Bool>, titleVisibility: Visibility = .automatic,
                        @ViewBuilder actions: @escaping () -> some View,
                        @ViewBuilder message: @escaping () -> Message = { EmptyView() }) -> some View
                        where Message: View
                        """
                    ) { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: Text.self)
                        let argument1 = try call.argument(1, as: Binding<Bool>.self)
                        let argument2 = try call.argument(2, as: Visibility.self)
                        let argument3 = { @MainActor [callback = call.callback(3)] () -> BridgedView in
                            callback.result([])
                        }
                        let argument4 = { @MainActor [callback = call.callback(4)] () -> BridgedView in
                            callback.result([])
                        }
                        return call.view(
                            receiver.confirmationDialog(
                                argument0, isPresented: argument1, titleVisibility: argument2, actions: argument3,
                                message: argument4))
                    },
                    member(
                        """
                        func confirmationDialog<Message>(_ title: LocalizedStringKey,
                        isPresented: Binding<Bool>, titleVisibility: Visibility = .automatic,
                        @ViewBuilder actions: @escaping () -> some View,
                        @ViewBuilder message: @escaping () -> Message = { EmptyView() }) -> some View
                        where Message: View
                        """
                    ) { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: LocalizedStringKey.self)
                        let argument1 = try call.argument(1, as: Binding<Bool>.self)
                        let argument2 = try call.argument(2, as: Visibility.self)
                        let argument3 = { @MainActor [callback = call.callback(3)] () -> BridgedView in
                            callback.result([])
                        }
                        let argument4 = { @MainActor [callback = call.callback(4)] () -> BridgedView in
                            callback.result([])
                        }
                        return call.view(
                            receiver.confirmationDialog(
                                argument0, isPresented: argument1, titleVisibility: argument2, actions: argument3,
                                message: argument4))
                    },
                    member(
                        """
                        @_disfavoredOverload func confirmationDialog<Message>(_ title: some StringProtocol,
                        isPresented: Binding<Bool>, titleVisibility: Visibility = .automatic,
                        @ViewBuilder actions: @escaping () -> some View,
                        @ViewBuilder message: @escaping () -> Message = { EmptyView() }) -> some View
                        where Message: View
                        """
                    ) { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: String.self)
                        let argument1 = try call.argument(1, as: Binding<Bool>.self)
                        let argument2 = try call.argument(2, as: Visibility.self)
                        let argument3 = { @MainActor [callback = call.callback(3)] () -> BridgedView in
                            callback.result([])
                        }
                        let argument4 = { @MainActor [callback = call.callback(4)] () -> BridgedView in
                            callback.result([])
                        }
                        return call.view(
                            receiver.confirmationDialog(
                                argument0, isPresented: argument1, titleVisibility: argument2, actions: argument3,
                                message: argument4))
                    },
                    member(
                        """
                        func confirmationDialog<Data, Message>(_ title: Text,
                        isPresented: Binding<Bool>, titleVisibility: Visibility = .automatic,
                        presenting data: Data?, @ViewBuilder actions: @escaping (Data) -> some View,
                        @ViewBuilder message: @escaping (Data) -> Message) -> some View
                        where Message: View
                        """
                    ) { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: Text.self)
                        let argument1 = try call.argument(1, as: Binding<Bool>.self)
                        let argument2 = try call.argument(2, as: Visibility.self)
                        let argument3 = try call.argument(3, as: EvaluatedValue?.self)
                        let argument4 = {
                            @MainActor [callback = call.callback(4)] (value0: EvaluatedValue) -> BridgedView in
                            callback.result([value0])
                        }
                        let argument5 = {
                            @MainActor [callback = call.callback(5)] (value0: EvaluatedValue) -> BridgedView in
                            callback.result([value0])
                        }
                        return call.view(
                            receiver.confirmationDialog(
                                argument0, isPresented: argument1, titleVisibility: argument2, presenting: argument3,
                                actions: argument4, message: argument5))
                    },
                    member(
                        """
                        func confirmationDialog<Data>(_ title: Text,
                        isPresented: Binding<Bool>, titleVisibility: Visibility = .automatic,
                        presenting data: Data?, @ViewBuilder actions: @escaping (Data) -> some View) -> some View
                        """
                    ) { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: Text.self)
                        let argument1 = try call.argument(1, as: Binding<Bool>.self)
                        let argument2 = try call.argument(2, as: Visibility.self)
                        let argument3 = try call.argument(3, as: EvaluatedValue?.self)
                        let argument4 = {
                            @MainActor [callback = call.callback(4)] (value0: EvaluatedValue) -> BridgedView in
                            callback.result([value0])
                        }
                        return call.view(
                            receiver.confirmationDialog(
                                argument0, isPresented: argument1, titleVisibility: argument2, presenting: argument3,
                                actions: argument4))
                    },
                    member(
                        """
                        func confirmationDialog<Data, Message>(_ title: LocalizedStringKey,
                        isPresented: Binding<Bool>, titleVisibility: Visibility = .automatic,
                        presenting data: Data?, @ViewBuilder actions: @escaping (Data) -> some View,
                        @ViewBuilder message: @escaping (Data) -> Message) -> some View
                        where Message: View
                        """
                    ) { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: LocalizedStringKey.self)
                        let argument1 = try call.argument(1, as: Binding<Bool>.self)
                        let argument2 = try call.argument(2, as: Visibility.self)
                        let argument3 = try call.argument(3, as: EvaluatedValue?.self)
                        let argument4 = {
                            @MainActor [callback = call.callback(4)] (value0: EvaluatedValue) -> BridgedView in
                            callback.result([value0])
                        }
                        let argument5 = {
                            @MainActor [callback = call.callback(5)] (value0: EvaluatedValue) -> BridgedView in
                            callback.result([value0])
                        }
                        return call.view(
                            receiver.confirmationDialog(
                                argument0, isPresented: argument1, titleVisibility: argument2, presenting: argument3,
                                actions: argument4, message: argument5))
                    },
                    member(
                        """
                        func confirmationDialog<Data>(_ title: LocalizedStringKey,
                        isPresented: Binding<Bool>, titleVisibility: Visibility = .automatic,
                        presenting data: Data?, @ViewBuilder actions: @escaping (Data) -> some View) -> some View
                        """
                    ) { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: LocalizedStringKey.self)
                        let argument1 = try call.argument(1, as: Binding<Bool>.self)
                        let argument2 = try call.argument(2, as: Visibility.self)
                        let argument3 = try call.argument(3, as: EvaluatedValue?.self)
                        let argument4 = {
                            @MainActor [callback = call.callback(4)] (value0: EvaluatedValue) -> BridgedView in
                            callback.result([value0])
                        }
                        return call.view(
                            receiver.confirmationDialog(
                                argument0, isPresented: argument1, titleVisibility: argument2, presenting: argument3,
                                actions: argument4))
                    },
                    member(
                        """
                        @_disfavoredOverload func confirmationDialog<Data,
                        Message>(_ title: some StringProtocol,
                        isPresented: Binding<Bool>, titleVisibility: Visibility = .automatic,
                        presenting data: Data?, @ViewBuilder actions: @escaping (Data) -> some View,
                        @ViewBuilder message: @escaping (Data) -> Message) -> some View
                        where Message: View
                        """
                    ) { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: String.self)
                        let argument1 = try call.argument(1, as: Binding<Bool>.self)
                        let argument2 = try call.argument(2, as: Visibility.self)
                        let argument3 = try call.argument(3, as: EvaluatedValue?.self)
                        let argument4 = {
                            @MainActor [callback = call.callback(4)] (value0: EvaluatedValue) -> BridgedView in
                            callback.result([value0])
                        }
                        let argument5 = {
                            @MainActor [callback = call.callback(5)] (value0: EvaluatedValue) -> BridgedView in
                            callback.result([value0])
                        }
                        return call.view(
                            receiver.confirmationDialog(
                                argument0, isPresented: argument1, titleVisibility: argument2, presenting: argument3,
                                actions: argument4, message: argument5))
                    },
                    member(
                        """
                        @_disfavoredOverload func confirmationDialog<Data>(_ title: some StringProtocol,
                        isPresented: Binding<Bool>, titleVisibility: Visibility = .automatic,
                        presenting data: Data?, @ViewBuilder actions: @escaping (Data) -> some View) -> some View
                        """
                    ) { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: String.self)
                        let argument1 = try call.argument(1, as: Binding<Bool>.self)
                        let argument2 = try call.argument(2, as: Visibility.self)
                        let argument3 = try call.argument(3, as: EvaluatedValue?.self)
                        let argument4 = {
                            @MainActor [callback = call.callback(4)] (value0: EvaluatedValue) -> BridgedView in
                            callback.result([value0])
                        }
                        return call.view(
                            receiver.confirmationDialog(
                                argument0, isPresented: argument1, titleVisibility: argument2, presenting: argument3,
                                actions: argument4))
                    },
                    member("func alert(isPresented: Binding<Bool>, content: @escaping () -> Alert) -> some View") {
                        call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: Binding<Bool>.self)
                        let argument1 = { @MainActor [callback = call.callback(1)] () -> Alert in
                            callback.result([])
                        }
                        return call.view(receiver.alert(isPresented: argument0, content: argument1))
                    },
                    member(
                        """
                        func alert<Item>(item: Binding<Item?>,
                        content: @escaping (Item) -> Alert) -> some View
                        where Item: Identifiable
                        """
                    ) { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: Binding<EvaluatedValue?>.self)
                        let argument1 = { @MainActor [callback = call.callback(1)] (value0: EvaluatedValue) -> Alert in
                            callback.result([value0])
                        }
                        return call.view(receiver.alert(item: argument0, content: argument1))
                    },
                    member(
                        """
                        func actionSheet(isPresented: Binding<Bool>,
                        content: @escaping () -> ActionSheet) -> some View
                        """
                    ) { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: Binding<Bool>.self)
                        let argument1 = { @MainActor [callback = call.callback(1)] () -> ActionSheet in
                            callback.result([])
                        }
                        return call.view(receiver.actionSheet(isPresented: argument0, content: argument1))
                    },
                    member(
                        """
                        func actionSheet<Item>(item: Binding<Item?>,
                        content: @escaping (Item) -> ActionSheet) -> some View
                        where Item: Identifiable
                        """
                    ) { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: Binding<EvaluatedValue?>.self)
                        let argument1 = {
                            @MainActor [callback = call.callback(1)] (value0: EvaluatedValue) -> ActionSheet in
                            callback.result([value0])
                        }
                        return call.view(receiver.actionSheet(item: argument0, content: argument1))
                    },
                ]
            },
            NativeDeclaration(
                "struct Alert",
                nested: [
                    NativeDeclaration("struct Button") {
                        [
                            member(
                                "static func `default`(_ label: Text, action: (@MainActor () -> Void)? = nil) -> Button"
                            ) { call in
                                let argument0 = try call.argument(0, as: Text.self)
                                let argument1 =
                                    call.isNil(1)
                                    ? nil
                                    : { @MainActor [callback = call.callback(1)] () -> Void in
                                        callback.perform([])
                                    }
                                return try call.result(Alert.Button.default(argument0, action: argument1))
                            },
                            member(
                                "static func destructive(_ label: Text, action: (@MainActor () -> Void)? = nil) -> Button"
                            ) { call in
                                let argument0 = try call.argument(0, as: Text.self)
                                let argument1 =
                                    call.isNil(1)
                                    ? nil
                                    : { @MainActor [callback = call.callback(1)] () -> Void in
                                        callback.perform([])
                                    }
                                return try call.result(Alert.Button.destructive(argument0, action: argument1))
                            },
                            member(
                                "static func cancel(_ label: Text, action: (@MainActor () -> Void)? = nil) -> Button"
                            ) { call in
                                let argument0 = try call.argument(0, as: Text.self)
                                let argument1 =
                                    call.isNil(1)
                                    ? nil
                                    : { @MainActor [callback = call.callback(1)] () -> Void in
                                        callback.perform([])
                                    }
                                return try call.result(Alert.Button.cancel(argument0, action: argument1))
                            },
                            member("static func cancel(_ action: (@MainActor () -> Void)? = nil) -> Button") { call in
                                let argument0 =
                                    call.isNil(0)
                                    ? nil
                                    : { @MainActor [callback = call.callback(0)] () -> Void in
                                        callback.perform([])
                                    }
                                return try call.result(Alert.Button.cancel(argument0))
                            },
                        ]
                    }
                ]
            ) {
                [
                    member("init(title: Text, message: Text? = nil, dismissButton: Button? = nil)") { call in
                        let argument0 = try call.argument(0, as: Text.self)
                        let argument1 = try call.argument(1, as: Text?.self)
                        let argument2 = try call.argument(2, as: Alert.Button?.self)
                        return try call.result(Alert(title: argument0, message: argument1, dismissButton: argument2))
                    },
                    member("init(title: Text, message: Text? = nil, primaryButton: Button, secondaryButton: Button)") {
                        call in
                        let argument0 = try call.argument(0, as: Text.self)
                        let argument1 = try call.argument(1, as: Text?.self)
                        let argument2 = try call.argument(2, as: Alert.Button.self)
                        let argument3 = try call.argument(3, as: Alert.Button.self)
                        return try call.result(
                            Alert(
                                title: argument0, message: argument1, primaryButton: argument2,
                                secondaryButton: argument3))
                    },
                ]
            },
            NativeDeclaration("struct ActionSheet") {
                [
                    NativeMember("typealias Button = Alert.Button"),
                    member("init(title: Text, message: Text? = nil, buttons: [Alert.Button] = [.cancel()])") { call in
                        let argument0 = try call.argument(0, as: Text.self)
                        let argument1 = try call.argument(1, as: Text?.self)
                        let argument2 = try call.argument(2, as: [Alert.Button].self)
                        return try call.result(ActionSheet(title: argument0, message: argument1, buttons: argument2))
                    },
                ]
            },
            NativeDeclaration("struct Menu: View") {
                [
                    member(
                        """
                        init(@ViewBuilder content: @escaping () -> some View,
                        @ViewBuilder label: () -> some View)
                        """
                    ) { call in
                        let argument0 = { @MainActor [callback = call.callback(0)] () -> BridgedView in
                            callback.result([])
                        }
                        let argument1 = { @MainActor [callback = call.callback(1)] () -> BridgedView in
                            callback.result([])
                        }
                        return try call.result(Menu(content: argument0, label: argument1))
                    },
                    member(
                        """
                        init(@ViewBuilder content: @escaping () -> some View,
                        @ViewBuilder label: () -> some View,
                        primaryAction: @escaping @MainActor () -> Void)
                        """
                    ) { call in
                        let argument0 = { @MainActor [callback = call.callback(0)] () -> BridgedView in
                            callback.result([])
                        }
                        let argument1 = { @MainActor [callback = call.callback(1)] () -> BridgedView in
                            callback.result([])
                        }
                        let argument2 = { @MainActor [callback = call.callback(2)] () -> Void in
                            callback.perform([])
                        }
                        return try call.result(Menu(content: argument0, label: argument1, primaryAction: argument2))
                    },
                    member("init(_ title: LocalizedStringKey, @ViewBuilder content: @escaping () -> some View)") {
                        call in
                        let argument0 = try call.argument(0, as: LocalizedStringKey.self)
                        let argument1 = { @MainActor [callback = call.callback(1)] () -> BridgedView in
                            callback.result([])
                        }
                        return try call.result(Menu(argument0, content: argument1))
                    },
                    member(
                        """
                        @_disfavoredOverload init(_ title: some StringProtocol,
                        @ViewBuilder content: @escaping () -> some View)
                        """
                    ) { call in
                        let argument0 = try call.argument(0, as: String.self)
                        let argument1 = { @MainActor [callback = call.callback(1)] () -> BridgedView in
                            callback.result([])
                        }
                        return try call.result(Menu(argument0, content: argument1))
                    },
                    member(
                        """
                        init(_ title: LocalizedStringKey,
                        systemImage: String, @ViewBuilder content: @escaping () -> some View)
                        """
                    ) { call in
                        let argument0 = try call.argument(0, as: LocalizedStringKey.self)
                        let argument1 = try call.argument(1, as: String.self)
                        let argument2 = { @MainActor [callback = call.callback(2)] () -> BridgedView in
                            callback.result([])
                        }
                        return try call.result(Menu(argument0, systemImage: argument1, content: argument2))
                    },
                    member(
                        """
                        @_disfavoredOverload init(_ title: some StringProtocol,
                        systemImage: String, @ViewBuilder content: @escaping () -> some View)
                        """
                    ) { call in
                        let argument0 = try call.argument(0, as: String.self)
                        let argument1 = try call.argument(1, as: String.self)
                        let argument2 = { @MainActor [callback = call.callback(2)] () -> BridgedView in
                            callback.result([])
                        }
                        return try call.result(Menu(argument0, systemImage: argument1, content: argument2))
                    },
                ]
            },
            NativeDeclaration("extension View") {
                [
                    member("func contextMenu(@ViewBuilder menuItems: @escaping () -> some View) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = { @MainActor [callback = call.callback(0)] () -> BridgedView in
                            callback.result([])
                        }
                        return call.view(receiver.contextMenu(menuItems: argument0))
                    }
                ]
            },
            NativeDeclaration("enum MenuStyle: Sendable") {
                [
                    NativeMember("case automatic, button, borderlessButton")
                ]
            },
            NativeDeclaration("extension View") {
                [
                    member("func menuStyle(_ style: MenuStyle) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: MenuStyle.self)
                        return call.view(receiver.menuStyle(argument0))
                    },
                    member(
                        """
                        func contextMenu(@ViewBuilder menuItems: @escaping () -> some View,
                        @ViewBuilder preview: @escaping () -> some View) -> some View
                        """
                    ) { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = { @MainActor [callback = call.callback(0)] () -> BridgedView in
                            callback.result([])
                        }
                        let argument1 = { @MainActor [callback = call.callback(1)] () -> BridgedView in
                            callback.result([])
                        }
                        return call.view(receiver.contextMenu(menuItems: argument0, preview: argument1))
                    },
                ]
            },
            NativeDeclaration("struct PresentationDetent: Hashable, Sendable") {
                [
                    member("static var medium: Self") { call in try call.result(PresentationDetent.medium) },
                    member("static var large: Self") { call in try call.result(PresentationDetent.large) },
                    member("static func fraction(_ fraction: Double) -> Self") { call in
                        let argument0 = try call.argument(0, as: Double.self)
                        return try call.result(PresentationDetent.fraction(argument0))
                    },
                    member("static func height(_ height: Double) -> Self") { call in
                        let argument0 = try call.argument(0, as: Double.self)
                        return try call.result(PresentationDetent.height(argument0))
                    },
                ]
            },
            NativeDeclaration("extension View") {
                [
                    member(
                        """
                        func sheet(isPresented: Binding<Bool>,
                        onDismiss: (@MainActor () -> Void)? = nil,
                        @ViewBuilder content: @escaping () -> some View) -> some View
                        """
                    ) { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: Binding<Bool>.self)
                        let argument1 =
                            call.isNil(1)
                            ? nil
                            : { @MainActor [callback = call.callback(1)] () -> Void in
                                callback.perform([])
                            }
                        let argument2 = { @MainActor [callback = call.callback(2)] () -> BridgedView in
                            callback.result([])
                        }
                        return call.view(
                            receiver.sheet(isPresented: argument0, onDismiss: argument1, content: argument2))
                    },
                    member(
                        """
                        func sheet<Item>(item: Binding<Item?>,
                        onDismiss: (@MainActor () -> Void)? = nil,
                        @ViewBuilder content: @escaping (Item) -> some View) -> some View
                        where Item: Identifiable
                        """
                    ) { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: Binding<EvaluatedValue?>.self)
                        let argument1 =
                            call.isNil(1)
                            ? nil
                            : { @MainActor [callback = call.callback(1)] () -> Void in
                                callback.perform([])
                            }
                        let argument2 = {
                            @MainActor [callback = call.callback(2)] (value0: EvaluatedValue) -> BridgedView in
                            callback.result([value0])
                        }
                        return call.view(receiver.sheet(item: argument0, onDismiss: argument1, content: argument2))
                    },
                    member(
                        """
                        func fullScreenCover(isPresented: Binding<Bool>,
                        onDismiss: (@MainActor () -> Void)? = nil,
                        @ViewBuilder content: @escaping () -> some View) -> some View
                        """
                    ) { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: Binding<Bool>.self)
                        let argument1 =
                            call.isNil(1)
                            ? nil
                            : { @MainActor [callback = call.callback(1)] () -> Void in
                                callback.perform([])
                            }
                        let argument2 = { @MainActor [callback = call.callback(2)] () -> BridgedView in
                            callback.result([])
                        }
                        return call.view(
                            receiver.fullScreenCover(isPresented: argument0, onDismiss: argument1, content: argument2))
                    },
                    member(
                        """
                        func fullScreenCover<Item>(item: Binding<Item?>,
                        onDismiss: (@MainActor () -> Void)? = nil,
                        @ViewBuilder content: @escaping (Item) -> some View) -> some View
                        where Item: Identifiable
                        """
                    ) { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: Binding<EvaluatedValue?>.self)
                        let argument1 =
                            call.isNil(1)
                            ? nil
                            : { @MainActor [callback = call.callback(1)] () -> Void in
                                callback.perform([])
                            }
                        let argument2 = {
                            @MainActor [callback = call.callback(2)] (value0: EvaluatedValue) -> BridgedView in
                            callback.result([value0])
                        }
                        return call.view(
                            receiver.fullScreenCover(item: argument0, onDismiss: argument1, content: argument2))
                    },
                    member(
                        """
                        func popover(isPresented: Binding<Bool>,
                        arrowEdge: Edge? = nil, @ViewBuilder content: @escaping () -> some View) -> some View
                        """
                    ) { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: Binding<Bool>.self)
                        let argument1 = try call.argument(1, as: Edge?.self)
                        let argument2 = { @MainActor [callback = call.callback(2)] () -> BridgedView in
                            callback.result([])
                        }
                        return call.view(
                            receiver.popover(isPresented: argument0, arrowEdge: argument1, content: argument2))
                    },
                    member(
                        """
                        func popover<Item>(item: Binding<Item?>,
                        arrowEdge: Edge? = nil, @ViewBuilder content: @escaping (Item) -> some View) -> some View
                        where Item: Identifiable
                        """
                    ) { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: Binding<EvaluatedValue?>.self)
                        let argument1 = try call.argument(1, as: Edge?.self)
                        let argument2 = {
                            @MainActor [callback = call.callback(2)] (value0: EvaluatedValue) -> BridgedView in
                            callback.result([value0])
                        }
                        return call.view(receiver.popover(item: argument0, arrowEdge: argument1, content: argument2))
                    },
                    member("func presentationDetents(_ detents: [PresentationDetent]) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: [PresentationDetent].self)
                        return call.view(receiver.presentationDetents(argument0))
                    },
                    member(
                        """
                        func presentationDetents(_ detents: [PresentationDetent],
                        selection: Binding<PresentationDetent>) -> some View
                        """
                    ) { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: [PresentationDetent].self)
                        let argument1 = try call.argument(1, as: Binding<PresentationDetent>.self)
                        return call.view(receiver.presentationDetents(argument0, selection: argument1))
                    },
                    member("func presentationDragIndicator(_ visibility: Visibility) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: Visibility.self)
                        return call.view(receiver.presentationDragIndicator(argument0))
                    },
                    member("func presentationBackground(_ style: some ShapeStyle) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: SomeShapeStyle.self).base
                        return call.view(receiver.presentationBackground(argument0))
                    },
                    member("func presentationCornerRadius(_ radius: Double?) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: Double?.self)
                        return call.view(receiver.presentationCornerRadius(argument0))
                    },
                    member("func interactiveDismissDisabled(_ isDisabled: Bool = true) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: Bool.self)
                        return call.view(receiver.interactiveDismissDisabled(argument0))
                    },
                ]
            },
        ]
    }
}

extension Alert: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "Alert" }
}

extension Alert.Button: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "Alert.Button" }
}

extension ActionSheet: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "ActionSheet" }
}

extension Menu: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "Menu" }
}

extension MenuStyle: NativeEnum {
    package nonisolated static var nativeTypeName: String { "MenuStyle" }
    package static var nativeCases: [(name: String, value: Self)] {
        [("automatic", .automatic), ("button", .button), ("borderlessButton", .borderlessButton)]
    }
}

extension PresentationDetent: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "PresentationDetent" }
}
