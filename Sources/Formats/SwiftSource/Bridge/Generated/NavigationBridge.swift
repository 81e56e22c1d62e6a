// Written by 'make generate' from the public declarations in Sources/Runtime.

import StoryboxEvaluator
import StoryboxScreens
import StoryboxStore
@_spi(Portable) import StoryboxUI

enum NavigationBridge: GeneratedPart {
    static var globals: [NativeMember] {
        [
            NativeMember("typealias NavigationPath = [AnyHashable]"),
            NativeMember("typealias ToolbarContent = View"),
            NativeMember("typealias ToolbarContentBuilder = ViewBuilder"),
            NativeMember("typealias ToolbarItemGroup = ToolbarItem"),
        ]
    }

    nonisolated static var plainEnums: [NativeMember] {
        [
            NativeMember("enum ToolbarPlacement: Sendable { case automatic, navigationBar, bottomBar, tabBar }"),
            NativeMember("enum ToolbarRole: Sendable { case automatic, navigationStack, editor, browser }"),
            NativeMember(
                """
                enum NavigationSplitViewVisibility: Sendable { case automatic,
                all, doubleColumn, detailOnly }
                """
            ),
            NativeMember("enum NavigationViewStyle: Sendable { case automatic, stack, columns }"),
            NativeMember(
                """
                enum ToolbarItemPlacement: Sendable { case automatic,
                primaryAction, secondaryAction,
                confirmationAction, destructiveAction,
                topBarTrailing, navigationBarTrailing,
                cancellationAction, navigation,
                topBarLeading, navigationBarLeading,
                principal, bottomBar, status, keyboard }
                """
            ),
        ]
    }

    static var declarations: [NativeDeclaration] {
        [
            NativeDeclaration(
                "struct NavigationBarItem",
                nested: [
                    NativeDeclaration("enum TitleDisplayMode: Sendable") {
                        [
                            NativeMember("case automatic, inline, large, inlineLarge")
                        ]
                    }
                ]),
            NativeDeclaration("enum ToolbarPlacement: Sendable") {
                [
                    NativeMember("case automatic, navigationBar, bottomBar, tabBar")
                ]
            },
            NativeDeclaration(
                "struct SearchFieldPlacement: Sendable",
                nested: [
                    NativeDeclaration("enum NavigationBarDrawerDisplayMode: Sendable") {
                        [
                            NativeMember("case automatic, always")
                        ]
                    }
                ]
            ) {
                [
                    member("static var automatic: Self") { call in try call.result(SearchFieldPlacement.automatic) },
                    member("static var toolbar: Self") { call in try call.result(SearchFieldPlacement.toolbar) },
                    member("static var sidebar: Self") { call in try call.result(SearchFieldPlacement.sidebar) },
                    member("static var navigationBarDrawer: Self") { call in
                        try call.result(SearchFieldPlacement.navigationBarDrawer)
                    },
                    member("static func navigationBarDrawer(displayMode: NavigationBarDrawerDisplayMode) -> Self") {
                        call in
                        let argument0 = try call.argument(
                            0, as: SearchFieldPlacement.NavigationBarDrawerDisplayMode.self)
                        return try call.result(SearchFieldPlacement.navigationBarDrawer(displayMode: argument0))
                    },
                ]
            },
            NativeDeclaration("extension View") {
                [
                    member("func navigationTitle(_ title: Text) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: Text.self)
                        return call.view(receiver.navigationTitle(argument0))
                    },
                    member("func navigationTitle(_ title: LocalizedStringKey) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: LocalizedStringKey.self)
                        return call.view(receiver.navigationTitle(argument0))
                    },
                    member("@_disfavoredOverload func navigationTitle(_ title: some StringProtocol) -> some View") {
                        call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: String.self)
                        return call.view(receiver.navigationTitle(argument0))
                    },
                    member(
                        """
                        func navigationBarTitle(_ title: Text,
                        displayMode: NavigationBarItem.TitleDisplayMode = .automatic) -> some View
                        """
                    ) { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: Text.self)
                        let argument1 = try call.argument(1, as: NavigationBarItem.TitleDisplayMode.self)
                        return call.view(receiver.navigationBarTitle(argument0, displayMode: argument1))
                    },
                    member(
                        """
                        func navigationBarTitle(_ title: LocalizedStringKey,
                        displayMode: NavigationBarItem.TitleDisplayMode = .automatic) -> some View
                        """
                    ) { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: LocalizedStringKey.self)
                        let argument1 = try call.argument(1, as: NavigationBarItem.TitleDisplayMode.self)
                        return call.view(receiver.navigationBarTitle(argument0, displayMode: argument1))
                    },
                    member(
                        """
                        @_disfavoredOverload func navigationBarTitle(_ title: some StringProtocol,
                        displayMode: NavigationBarItem.TitleDisplayMode = .automatic) -> some View
                        """
                    ) { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: String.self)
                        let argument1 = try call.argument(1, as: NavigationBarItem.TitleDisplayMode.self)
                        return call.view(receiver.navigationBarTitle(argument0, displayMode: argument1))
                    },
                    member(
                        """
                        func navigationBarTitleDisplayMode(_ mode: NavigationBarItem.TitleDisplayMode) -> some View
                        """
                    ) { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: NavigationBarItem.TitleDisplayMode.self)
                        return call.view(receiver.navigationBarTitleDisplayMode(argument0))
                    },
                    member("func toolbarTitleDisplayMode(_ mode: NavigationBarItem.TitleDisplayMode) -> some View") {
                        call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: NavigationBarItem.TitleDisplayMode.self)
                        return call.view(receiver.toolbarTitleDisplayMode(argument0))
                    },
                    member("func navigationBarBackButtonHidden(_ isHidden: Bool = true) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: Bool.self)
                        return call.view(receiver.navigationBarBackButtonHidden(argument0))
                    },
                    member("func navigationBarHidden(_ isHidden: Bool) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: Bool.self)
                        return call.view(receiver.navigationBarHidden(argument0))
                    },
                    member(
                        """
                        func toolbar(_ visibility: Visibility, for bar: ToolbarPlacement = .automatic) -> some View
                        """
                    ) { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: Visibility.self)
                        let argument1 = try call.argument(1, as: ToolbarPlacement.self)
                        return call.view(receiver.toolbar(argument0, for: argument1))
                    },
                    member(
                        """
                        func toolbarVisibility(_ visibility: Visibility,
                        for bar: ToolbarPlacement = .automatic) -> some View
                        """
                    ) { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: Visibility.self)
                        let argument1 = try call.argument(1, as: ToolbarPlacement.self)
                        return call.view(receiver.toolbarVisibility(argument0, for: argument1))
                    },
                    member(
                        """
                        func toolbarBackground(_ style: some ShapeStyle,
                        for bar: ToolbarPlacement = .automatic) -> some View
                        """
                    ) { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: SomeShapeStyle.self).base
                        let argument1 = try call.argument(1, as: ToolbarPlacement.self)
                        return call.view(receiver.toolbarBackground(argument0, for: argument1))
                    },
                    member(
                        """
                        func toolbarBackground(_ visibility: Visibility,
                        for bar: ToolbarPlacement = .automatic) -> some View
                        """
                    ) { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: Visibility.self)
                        let argument1 = try call.argument(1, as: ToolbarPlacement.self)
                        return call.view(receiver.toolbarBackground(argument0, for: argument1))
                    },
                    member(
                        """
                        func toolbarColorScheme(_ scheme: ColorScheme?,
                        for bar: ToolbarPlacement = .automatic) -> some View
                        """
                    ) { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: ColorScheme?.self)
                        let argument1 = try call.argument(1, as: ToolbarPlacement.self)
                        return call.view(receiver.toolbarColorScheme(argument0, for: argument1))
                    },
                    member(
                        """
                        func searchable(text: Binding<String>,
                        placement: SearchFieldPlacement = .automatic,
                        prompt: Text? = nil) -> some View
                        """
                    ) { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: Binding<String>.self)
                        let argument1 = try call.argument(1, as: SearchFieldPlacement.self)
                        let argument2 = try call.argument(2, as: Text?.self)
                        return call.view(receiver.searchable(text: argument0, placement: argument1, prompt: argument2))
                    },
                    member(
                        """
                        func searchable(text: Binding<String>,
                        placement: SearchFieldPlacement = .automatic,
                        prompt: LocalizedStringKey) -> some View
                        """
                    ) { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: Binding<String>.self)
                        let argument1 = try call.argument(1, as: SearchFieldPlacement.self)
                        let argument2 = try call.argument(2, as: LocalizedStringKey.self)
                        return call.view(receiver.searchable(text: argument0, placement: argument1, prompt: argument2))
                    },
                    member(
                        """
                        @_disfavoredOverload func searchable(text: Binding<String>,
                        placement: SearchFieldPlacement = .automatic,
                        prompt: some StringProtocol) -> some View
                        """
                    ) { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: Binding<String>.self)
                        let argument1 = try call.argument(1, as: SearchFieldPlacement.self)
                        let argument2 = try call.argument(2, as: String.self)
                        return call.view(receiver.searchable(text: argument0, placement: argument1, prompt: argument2))
                    },
                ]
            },
            NativeDeclaration("enum ToolbarRole: Sendable") {
                [
                    NativeMember("case automatic, navigationStack, editor, browser")
                ]
            },
            NativeDeclaration("extension View") {
                [
                    member("func toolbarRole(_ role: ToolbarRole) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: ToolbarRole.self)
                        return call.view(receiver.toolbarRole(argument0))
                    }
                ]
            },
            NativeDeclaration("struct NavigationLink: View") {
                [
                    member(
                        """
                        init(isActive: Binding<Bool>? = nil,
                        @ViewBuilder destination: @escaping () -> some View,
                        @ViewBuilder label: () -> some View)
                        """
                    ) { call in
                        let argument0 = try call.argument(0, as: Binding<Bool>?.self)
                        let argument1 = { @MainActor [callback = call.callback(1)] () -> BridgedView in
                            callback.result([])
                        }
                        let argument2 = { @MainActor [callback = call.callback(2)] () -> BridgedView in
                            callback.result([])
                        }
                        return try call.result(
                            NavigationLink(isActive: argument0, destination: argument1, label: argument2))
                    },
                    member(
                        """
                        init(destination: some View, isActive: Binding<Bool>? = nil,
                        @ViewBuilder label: () -> some View)
                        """
                    ) { call in
                        let argument0 = try call.argument(0, as: BridgedView.self)
                        let argument1 = try call.argument(1, as: Binding<Bool>?.self)
                        let argument2 = { @MainActor [callback = call.callback(2)] () -> BridgedView in
                            callback.result([])
                        }
                        return try call.result(
                            NavigationLink(destination: argument0, isActive: argument1, label: argument2))
                    },
                    member(
                        """
                        init<Value>(destination: some View, tag: Value,
                        selection: Binding<Value?>, @ViewBuilder label: () -> some View)
                        where Value: Hashable
                        """
                    ) { call in
                        let argument0 = try call.argument(0, as: BridgedView.self)
                        let argument1 = try call.argument(1, as: EvaluatedValue.self)
                        let argument2 = try call.argument(2, as: Binding<EvaluatedValue?>.self)
                        let argument3 = { @MainActor [callback = call.callback(3)] () -> BridgedView in
                            callback.result([])
                        }
                        return try call.result(
                            NavigationLink(
                                destination: argument0, tag: argument1, selection: argument2, label: argument3))
                    },
                    member("init<Value>(value: Value?, @ViewBuilder label: () -> some View) where Value: Hashable") {
                        call in
                        let argument0 = try call.argument(0, as: EvaluatedValue?.self)
                        let argument1 = { @MainActor [callback = call.callback(1)] () -> BridgedView in
                            callback.result([])
                        }
                        return try call.result(NavigationLink(value: argument0, label: argument1))
                    },
                    member(
                        """
                        init(_ title: LocalizedStringKey, isActive: Binding<Bool>? = nil,
                        @ViewBuilder destination: @escaping () -> some View)
                        """
                    ) { call in
                        let argument0 = try call.argument(0, as: LocalizedStringKey.self)
                        let argument1 = try call.argument(1, as: Binding<Bool>?.self)
                        let argument2 = { @MainActor [callback = call.callback(2)] () -> BridgedView in
                            callback.result([])
                        }
                        return try call.result(NavigationLink(argument0, isActive: argument1, destination: argument2))
                    },
                    member(
                        """
                        @_disfavoredOverload init(_ title: some StringProtocol,
                        isActive: Binding<Bool>? = nil, @ViewBuilder destination: @escaping () -> some View)
                        """
                    ) { call in
                        let argument0 = try call.argument(0, as: String.self)
                        let argument1 = try call.argument(1, as: Binding<Bool>?.self)
                        let argument2 = { @MainActor [callback = call.callback(2)] () -> BridgedView in
                            callback.result([])
                        }
                        return try call.result(NavigationLink(argument0, isActive: argument1, destination: argument2))
                    },
                    member(
                        """
                        init(_ title: LocalizedStringKey,
                        destination: some View, isActive: Binding<Bool>? = nil)
                        """
                    ) { call in
                        let argument0 = try call.argument(0, as: LocalizedStringKey.self)
                        let argument1 = try call.argument(1, as: BridgedView.self)
                        let argument2 = try call.argument(2, as: Binding<Bool>?.self)
                        return try call.result(NavigationLink(argument0, destination: argument1, isActive: argument2))
                    },
                    member(
                        """
                        @_disfavoredOverload init(_ title: some StringProtocol,
                        destination: some View, isActive: Binding<Bool>? = nil)
                        """
                    ) { call in
                        let argument0 = try call.argument(0, as: String.self)
                        let argument1 = try call.argument(1, as: BridgedView.self)
                        let argument2 = try call.argument(2, as: Binding<Bool>?.self)
                        return try call.result(NavigationLink(argument0, destination: argument1, isActive: argument2))
                    },
                    member("init<Value>(_ title: LocalizedStringKey, value: Value?) where Value: Hashable") { call in
                        let argument0 = try call.argument(0, as: LocalizedStringKey.self)
                        let argument1 = try call.argument(1, as: EvaluatedValue?.self)
                        return try call.result(NavigationLink(argument0, value: argument1))
                    },
                    member(
                        """
                        @_disfavoredOverload init<Value>(_ title: some StringProtocol,
                        value: Value?) where Value: Hashable
                        """
                    ) { call in
                        let argument0 = try call.argument(0, as: String.self)
                        let argument1 = try call.argument(1, as: EvaluatedValue?.self)
                        return try call.result(NavigationLink(argument0, value: argument1))
                    },
                    member("func isDetailLink(_ isDetailLink: Bool) -> NavigationLink") { call in
                        let receiver = try call.receiver(as: NavigationLink.self)
                        let argument0 = try call.argument(0, as: Bool.self)
                        return try call.result(receiver.isDetailLink(argument0))
                    },
                ]
            },
            NativeDeclaration("enum NavigationSplitViewVisibility: Sendable") {
                [
                    NativeMember("case automatic, all, doubleColumn, detailOnly")
                ]
            },
            NativeDeclaration("struct NavigationSplitView: View") {
                [
                    member(
                        """
                        init(columnVisibility: Binding<NavigationSplitViewVisibility>? = nil,
                        @ViewBuilder sidebar: () -> some View,
                        @ViewBuilder detail: () -> some View)
                        """
                    ) { call in
                        let argument0 = try call.argument(0, as: Binding<NavigationSplitViewVisibility>?.self)
                        let argument1 = { @MainActor [callback = call.callback(1)] () -> BridgedView in
                            callback.result([])
                        }
                        let argument2 = { @MainActor [callback = call.callback(2)] () -> BridgedView in
                            callback.result([])
                        }
                        return try call.result(
                            NavigationSplitView(columnVisibility: argument0, sidebar: argument1, detail: argument2))
                    },
                    member(
                        """
                        init(columnVisibility: Binding<NavigationSplitViewVisibility>? = nil,
                        @ViewBuilder sidebar: () -> some View,
                        @ViewBuilder content: () -> some View,
                        @ViewBuilder detail: () -> some View)
                        """
                    ) { call in
                        let argument0 = try call.argument(0, as: Binding<NavigationSplitViewVisibility>?.self)
                        let argument1 = { @MainActor [callback = call.callback(1)] () -> BridgedView in
                            callback.result([])
                        }
                        let argument2 = { @MainActor [callback = call.callback(2)] () -> BridgedView in
                            callback.result([])
                        }
                        let argument3 = { @MainActor [callback = call.callback(3)] () -> BridgedView in
                            callback.result([])
                        }
                        return try call.result(
                            NavigationSplitView(
                                columnVisibility: argument0, sidebar: argument1, content: argument2, detail: argument3))
                    },
                ]
            },
            NativeDeclaration("struct NavigationStack<Root>: View where Root: View") {
                [
                    member("init(@ViewBuilder root: () -> Root)") { call in
                        let argument0 = { @MainActor [callback = call.callback(0)] () -> BridgedView in
                            callback.result([])
                        }
                        return try call.result(NavigationStack<BridgedView>(root: argument0))
                    },
                    member(
                        """
                        init<Element>(path: Binding<[Element]>,
                        @ViewBuilder root: () -> Root) where Element: Hashable
                        """
                    ) { call in
                        let argument0 = try call.argument(0, as: Binding<[EvaluatedValue]>.self)
                        let argument1 = { @MainActor [callback = call.callback(1)] () -> BridgedView in
                            callback.result([])
                        }
                        return try call.result(NavigationStack<BridgedView>(path: argument0, root: argument1))
                    },
                ]
            },
            NativeDeclaration("struct NavigationView<Content>: View where Content: View") {
                [
                    member("init(@ViewBuilder content: () -> Content)") { call in
                        let argument0 = { @MainActor [callback = call.callback(0)] () -> BridgedView in
                            callback.result([])
                        }
                        return try call.result(NavigationView<BridgedView>(content: argument0))
                    }
                ]
            },
            NativeDeclaration("enum NavigationViewStyle: Sendable") {
                [
                    NativeMember("case automatic, stack, columns")
                ]
            },
            NativeDeclaration("extension View") {
                [
                    member("func navigationViewStyle(_ style: NavigationViewStyle) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: NavigationViewStyle.self)
                        return call.view(receiver.navigationViewStyle(argument0))
                    },
                    member(
                        """
                        func navigationDestination(isPresented: Binding<Bool>,
                        @ViewBuilder destination: @escaping () -> some View) -> some View
                        """
                    ) { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: Binding<Bool>.self)
                        let argument1 = { @MainActor [callback = call.callback(1)] () -> BridgedView in
                            callback.result([])
                        }
                        return call.view(receiver.navigationDestination(isPresented: argument0, destination: argument1))
                    },
                    member(
                        """
                        func navigationDestination<Item>(item: Binding<Item?>,
                        @ViewBuilder destination: @escaping (Item) -> some View) -> some View
                        where Item: Hashable
                        """
                    ) { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: Binding<EvaluatedValue?>.self)
                        let argument1 = {
                            @MainActor [callback = call.callback(1)] (value0: EvaluatedValue) -> BridgedView in
                            callback.result([value0])
                        }
                        return call.view(receiver.navigationDestination(item: argument0, destination: argument1))
                    },
                    member(
                        """
                        func navigationDestination<Value>(accepting accepts: @escaping (Value) -> Bool,
                        @ViewBuilder destination: @escaping (Value) -> some View) -> some View
                        """
                    ) { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = { @MainActor [callback = call.callback(0)] (value0: EvaluatedValue) -> Bool in
                            callback.result([value0])
                        }
                        let argument1 = {
                            @MainActor [callback = call.callback(1)] (value0: EvaluatedValue) -> BridgedView in
                            callback.result([value0])
                        }
                        return call.view(receiver.navigationDestination(accepting: argument0, destination: argument1))
                    },
                ]
            },
            NativeDeclaration(
                "struct TabViewStyle: Sendable",
                nested: [
                    NativeDeclaration("enum IndexDisplayMode: Sendable") {
                        [
                            NativeMember("case automatic, always, never")
                        ]
                    }
                ]
            ) {
                [
                    member("static var automatic: Self") { call in try call.result(TabViewStyle.automatic) },
                    member("static var sidebarAdaptable: Self") { call in try call.result(TabViewStyle.sidebarAdaptable)
                    },
                    member("static var page: Self") { call in try call.result(TabViewStyle.page) },
                    member("static func page(indexDisplayMode: IndexDisplayMode) -> Self") { call in
                        let argument0 = try call.argument(0, as: TabViewStyle.IndexDisplayMode.self)
                        return try call.result(TabViewStyle.page(indexDisplayMode: argument0))
                    },
                ]
            },
            NativeDeclaration("struct TabView<Content>: View where Content: View") {
                [
                    member("init(@ViewBuilder content: () -> Content)") { call in
                        let argument0 = { @MainActor [callback = call.callback(0)] () -> BridgedView in
                            callback.result([])
                        }
                        return try call.result(TabView<BridgedView>(content: argument0))
                    },
                    member(
                        """
                        init<Value>(selection: Binding<Value>,
                        @ViewBuilder content: () -> Content) where Value: Hashable
                        """
                    ) { call in
                        let argument0 = try call.argument(0, as: Binding<EvaluatedValue>.self)
                        let argument1 = { @MainActor [callback = call.callback(1)] () -> BridgedView in
                            callback.result([])
                        }
                        return try call.result(TabView<BridgedView>(selection: argument0, content: argument1))
                    },
                ]
            },
            NativeDeclaration("struct Tab: View") {
                [
                    member(
                        """
                        init<Value>(value: Value, @ViewBuilder content: () -> some View,
                        @ViewBuilder label: () -> some View) where Value: Hashable
                        """
                    ) { call in
                        let argument0 = try call.argument(0, as: EvaluatedValue.self)
                        let argument1 = { @MainActor [callback = call.callback(1)] () -> BridgedView in
                            callback.result([])
                        }
                        let argument2 = { @MainActor [callback = call.callback(2)] () -> BridgedView in
                            callback.result([])
                        }
                        return try call.result(Tab(value: argument0, content: argument1, label: argument2))
                    },
                    member(
                        """
                        init<Value>(_ title: LocalizedStringKey,
                        systemImage: String, value: Value,
                        @ViewBuilder content: () -> some View) where Value: Hashable
                        """
                    ) { call in
                        let argument0 = try call.argument(0, as: LocalizedStringKey.self)
                        let argument1 = try call.argument(1, as: String.self)
                        let argument2 = try call.argument(2, as: EvaluatedValue.self)
                        let argument3 = { @MainActor [callback = call.callback(3)] () -> BridgedView in
                            callback.result([])
                        }
                        return try call.result(
                            Tab(argument0, systemImage: argument1, value: argument2, content: argument3))
                    },
                    member(
                        """
                        @_disfavoredOverload init<Value>(_ title: some StringProtocol,
                        systemImage: String, value: Value,
                        @ViewBuilder content: () -> some View) where Value: Hashable
                        """
                    ) { call in
                        let argument0 = try call.argument(0, as: String.self)
                        let argument1 = try call.argument(1, as: String.self)
                        let argument2 = try call.argument(2, as: EvaluatedValue.self)
                        let argument3 = { @MainActor [callback = call.callback(3)] () -> BridgedView in
                            callback.result([])
                        }
                        return try call.result(
                            Tab(argument0, systemImage: argument1, value: argument2, content: argument3))
                    },
                    member(
                        """
                        init(_ title: LocalizedStringKey,
                        systemImage: String, @ViewBuilder content: () -> some View)
                        """
                    ) { call in
                        let argument0 = try call.argument(0, as: LocalizedStringKey.self)
                        let argument1 = try call.argument(1, as: String.self)
                        let argument2 = { @MainActor [callback = call.callback(2)] () -> BridgedView in
                            callback.result([])
                        }
                        return try call.result(Tab(argument0, systemImage: argument1, content: argument2))
                    },
                    member(
                        """
                        @_disfavoredOverload init(_ title: some StringProtocol,
                        systemImage: String, @ViewBuilder content: () -> some View)
                        """
                    ) { call in
                        let argument0 = try call.argument(0, as: String.self)
                        let argument1 = try call.argument(1, as: String.self)
                        let argument2 = { @MainActor [callback = call.callback(2)] () -> BridgedView in
                            callback.result([])
                        }
                        return try call.result(Tab(argument0, systemImage: argument1, content: argument2))
                    },
                ]
            },
            NativeDeclaration("extension View") {
                [
                    member("func tabItem(@ViewBuilder _ label: () -> some View) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = { @MainActor [callback = call.callback(0)] () -> BridgedView in
                            callback.result([])
                        }
                        return call.view(receiver.tabItem(argument0))
                    },
                    member("func tabViewStyle(_ style: TabViewStyle) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: TabViewStyle.self)
                        return call.view(receiver.tabViewStyle(argument0))
                    },
                ]
            },
            NativeDeclaration("enum ToolbarItemPlacement: Sendable") {
                [
                    NativeMember(
                        """
                        case automatic, primaryAction,
                        secondaryAction, confirmationAction,
                        destructiveAction, topBarTrailing,
                        navigationBarTrailing
                        """
                    ),
                    NativeMember("case cancellationAction, navigation, topBarLeading, navigationBarLeading"),
                    NativeMember("case principal"),
                    NativeMember("case bottomBar, status"),
                    NativeMember("case keyboard"),
                ]
            },
            NativeDeclaration("struct ToolbarItem: View") {
                [
                    member(
                        """
                        init(id: String = "", placement: ToolbarItemPlacement = .automatic,
                        @ViewBuilder content: () -> some View)
                        """
                    ) { call in
                        let argument0 = try call.argument(0, as: String.self)
                        let argument1 = try call.argument(1, as: ToolbarItemPlacement.self)
                        let argument2 = { @MainActor [callback = call.callback(2)] () -> BridgedView in
                            callback.result([])
                        }
                        return try call.result(ToolbarItem(id: argument0, placement: argument1, content: argument2))
                    }
                ]
            },
            NativeDeclaration("extension View") {
                [
                    member("func toolbar(@ViewBuilder content: () -> some View) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = { @MainActor [callback = call.callback(0)] () -> BridgedView in
                            callback.result([])
                        }
                        return call.view(receiver.toolbar(content: argument0))
                    },
                    member("func navigationBarItems(leading: some View, trailing: some View) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: BridgedView.self)
                        let argument1 = try call.argument(1, as: BridgedView.self)
                        return call.view(receiver.navigationBarItems(leading: argument0, trailing: argument1))
                    },
                    member("func navigationBarItems(leading: some View) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: BridgedView.self)
                        return call.view(receiver.navigationBarItems(leading: argument0))
                    },
                    member("func navigationBarItems(trailing: some View) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: BridgedView.self)
                        return call.view(receiver.navigationBarItems(trailing: argument0))
                    },
                ]
            },
        ]
    }
}

extension NavigationBarItem: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "NavigationBarItem" }
}

extension NavigationBarItem.TitleDisplayMode: NativeEnum {
    package nonisolated static var nativeTypeName: String { "NavigationBarItem.TitleDisplayMode" }
    package static var nativeCases: [(name: String, value: Self)] {
        [("automatic", .automatic), ("inline", .inline), ("large", .large), ("inlineLarge", .inlineLarge)]
    }
}

extension ToolbarPlacement: NativeEnum {
    package nonisolated static var nativeTypeName: String { "ToolbarPlacement" }
    package static var nativeCases: [(name: String, value: Self)] {
        [("automatic", .automatic), ("navigationBar", .navigationBar), ("bottomBar", .bottomBar), ("tabBar", .tabBar)]
    }
}

extension SearchFieldPlacement: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "SearchFieldPlacement" }
}

extension SearchFieldPlacement.NavigationBarDrawerDisplayMode: NativeEnum {
    package nonisolated static var nativeTypeName: String { "SearchFieldPlacement.NavigationBarDrawerDisplayMode" }
    package static var nativeCases: [(name: String, value: Self)] { [("automatic", .automatic), ("always", .always)] }
}

extension ToolbarRole: NativeEnum {
    package nonisolated static var nativeTypeName: String { "ToolbarRole" }
    package static var nativeCases: [(name: String, value: Self)] {
        [("automatic", .automatic), ("navigationStack", .navigationStack), ("editor", .editor), ("browser", .browser)]
    }
}

extension NavigationLink: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "NavigationLink" }
}

extension NavigationSplitViewVisibility: NativeEnum {
    package nonisolated static var nativeTypeName: String { "NavigationSplitViewVisibility" }
    package static var nativeCases: [(name: String, value: Self)] {
        [("automatic", .automatic), ("all", .all), ("doubleColumn", .doubleColumn), ("detailOnly", .detailOnly)]
    }
}

extension NavigationSplitView: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "NavigationSplitView" }
}

extension NavigationStack: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "NavigationStack" }
}

extension NavigationView: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "NavigationView" }
}

extension NavigationViewStyle: NativeEnum {
    package nonisolated static var nativeTypeName: String { "NavigationViewStyle" }
    package static var nativeCases: [(name: String, value: Self)] {
        [("automatic", .automatic), ("stack", .stack), ("columns", .columns)]
    }
}

extension TabViewStyle: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "TabViewStyle" }
}

extension TabViewStyle.IndexDisplayMode: NativeEnum {
    package nonisolated static var nativeTypeName: String { "TabViewStyle.IndexDisplayMode" }
    package static var nativeCases: [(name: String, value: Self)] {
        [("automatic", .automatic), ("always", .always), ("never", .never)]
    }
}

extension TabView: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "TabView" }
}

extension Tab: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "Tab" }
}

extension ToolbarItemPlacement: NativeEnum {
    package nonisolated static var nativeTypeName: String { "ToolbarItemPlacement" }
    package static var nativeCases: [(name: String, value: Self)] {
        [
            ("automatic", .automatic), ("primaryAction", .primaryAction), ("secondaryAction", .secondaryAction),
            ("confirmationAction", .confirmationAction), ("destructiveAction", .destructiveAction),
            ("topBarTrailing", .topBarTrailing), ("navigationBarTrailing", .navigationBarTrailing),
            ("cancellationAction", .cancellationAction), ("navigation", .navigation), ("topBarLeading", .topBarLeading),
            ("navigationBarLeading", .navigationBarLeading), ("principal", .principal), ("bottomBar", .bottomBar),
            ("status", .status), ("keyboard", .keyboard),
        ]
    }
}

extension ToolbarItem: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "ToolbarItem" }
}
