// Written by 'make generate' from the public declarations in Sources/Runtime.

import StoryboxEvaluator
import StoryboxScreens
import StoryboxStore
@_spi(Portable) import StoryboxUI

enum ContainersBridge: GeneratedPart {
    static var globals: [NativeMember] { [] }

    nonisolated static var plainEnums: [NativeMember] {
        [
            NativeMember("enum EditMode: Sendable { case inactive, transient, active }"),
            NativeMember("enum ListStyle: Sendable { case automatic, plain, grouped, insetGrouped }"),
            NativeMember("enum FormStyle: Sendable { case automatic, grouped, columns }"),
            NativeMember("enum Prominence: Sendable { case standard, increased }"),
            NativeMember(
                """
                enum ContentMarginPlacement: Sendable { case automatic,
                scrollContent, scrollIndicators }
                """
            ),
        ]
    }

    static var declarations: [NativeDeclaration] {
        [
            NativeDeclaration("struct ContentUnavailableView: View") {
                [
                    member(
                        """
                        init<Description, Actions>(@ViewBuilder label: () -> some View,
                        @ViewBuilder description: () -> Description = { EmptyView() },
                        @ViewBuilder actions: () -> Actions = { EmptyView() })
                        where Description: View, Actions: View
                        """
                    ) { call in
                        let argument0 = { @MainActor [callback = call.callback(0)] () -> BridgedView in
                            callback.result([])
                        }
                        let argument1 = { @MainActor [callback = call.callback(1)] () -> BridgedView in
                            callback.result([])
                        }
                        let argument2 = { @MainActor [callback = call.callback(2)] () -> BridgedView in
                            callback.result([])
                        }
                        return try call.result(
                            ContentUnavailableView(label: argument0, description: argument1, actions: argument2))
                    },
                    member("init(_ title: LocalizedStringKey, systemImage: String, description: Text? = nil)") { call in
                        let argument0 = try call.argument(0, as: LocalizedStringKey.self)
                        let argument1 = try call.argument(1, as: String.self)
                        let argument2 = try call.argument(2, as: Text?.self)
                        return try call.result(
                            ContentUnavailableView(argument0, systemImage: argument1, description: argument2))
                    },
                    member(
                        """
                        @_disfavoredOverload init(_ title: some StringProtocol,
                        systemImage: String, description: Text? = nil)
                        """
                    ) { call in
                        let argument0 = try call.argument(0, as: String.self)
                        let argument1 = try call.argument(1, as: String.self)
                        let argument2 = try call.argument(2, as: Text?.self)
                        return try call.result(
                            ContentUnavailableView(argument0, systemImage: argument1, description: argument2))
                    },
                    member("static var search: ContentUnavailableView") { call in
                        try call.result(ContentUnavailableView.search)
                    },
                    member("static func search(text: String) -> ContentUnavailableView") { call in
                        let argument0 = try call.argument(0, as: String.self)
                        return try call.result(ContentUnavailableView.search(text: argument0))
                    },
                ]
            },
            NativeDeclaration("struct DisclosureGroup: View") {
                [
                    member(
                        """
                        init<Content>(isExpanded: Binding<Bool>? = nil,
                        @ViewBuilder content: @escaping () -> Content,
                        @ViewBuilder label: () -> some View) where Content: View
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
                            DisclosureGroup(isExpanded: argument0, content: argument1, label: argument2))
                    },
                    member(
                        """
                        init<Content>(_ title: LocalizedStringKey,
                        isExpanded: Binding<Bool>? = nil,
                        @ViewBuilder content: @escaping () -> Content)
                        where Content: View
                        """
                    ) { call in
                        let argument0 = try call.argument(0, as: LocalizedStringKey.self)
                        let argument1 = try call.argument(1, as: Binding<Bool>?.self)
                        let argument2 = { @MainActor [callback = call.callback(2)] () -> BridgedView in
                            callback.result([])
                        }
                        return try call.result(DisclosureGroup(argument0, isExpanded: argument1, content: argument2))
                    },
                    member(
                        """
                        @_disfavoredOverload init<Content>(_ title: some StringProtocol,
                        isExpanded: Binding<Bool>? = nil,
                        @ViewBuilder content: @escaping () -> Content)
                        where Content: View
                        """
                    ) { call in
                        let argument0 = try call.argument(0, as: String.self)
                        let argument1 = try call.argument(1, as: Binding<Bool>?.self)
                        let argument2 = { @MainActor [callback = call.callback(2)] () -> BridgedView in
                            callback.result([])
                        }
                        return try call.result(DisclosureGroup(argument0, isExpanded: argument1, content: argument2))
                    },
                ]
            },
            NativeDeclaration("enum EditMode: Sendable") {
                [
                    NativeMember("case inactive, transient, active"),
                    member("var isEditing: Bool") { call in
                        let receiver = try call.receiver(as: EditMode.self)
                        return try call.result(receiver.isEditing)
                    },
                ]
            },
            NativeDeclaration("extension EnvironmentValues") {
                [
                    member("var editMode: Binding<EditMode>?") { call in
                        let receiver = try call.receiver(as: EnvironmentValues.self)
                        return try call.result(receiver.editMode)
                    } set: { call in
                        var receiver = try call.receiver(as: EnvironmentValues.self)
                        receiver.editMode = try call.argument(0, as: Binding<EditMode>?.self)
                        call.receiver = try call.result(receiver)
                    }
                ]
            },
            NativeDeclaration("struct EditButton: View") {
                [
                    member("init()") { call in
                        return try call.result(EditButton())
                    }
                ]
            },
            NativeDeclaration("struct Grid<Content>: View where Content: View") {
                [
                    member(
                        """
                        init(alignment: Alignment = .center,
                        horizontalSpacing: Double? = nil,
                        verticalSpacing: Double? = nil, @ViewBuilder content: () -> Content)
                        """
                    ) { call in
                        let argument0 = try call.argument(0, as: Alignment.self)
                        let argument1 = try call.argument(1, as: Double?.self)
                        let argument2 = try call.argument(2, as: Double?.self)
                        let argument3 = { @MainActor [callback = call.callback(3)] () -> BridgedView in
                            callback.result([])
                        }
                        return try call.result(
                            Grid<BridgedView>(
                                alignment: argument0, horizontalSpacing: argument1, verticalSpacing: argument2,
                                content: argument3))
                    }
                ]
            },
            NativeDeclaration("struct GridRow<Content>: View where Content: View") {
                [
                    member("init(alignment: VerticalAlignment? = nil, @ViewBuilder content: () -> Content)") { call in
                        let argument0 = try call.argument(0, as: VerticalAlignment?.self)
                        let argument1 = { @MainActor [callback = call.callback(1)] () -> BridgedView in
                            callback.result([])
                        }
                        return try call.result(GridRow<BridgedView>(alignment: argument0, content: argument1))
                    }
                ]
            },
            NativeDeclaration("extension View") {
                [
                    member("func gridCellColumns(_ count: Int) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: Int.self)
                        return call.view(receiver.gridCellColumns(argument0))
                    },
                    member("func gridColumnAlignment(_ alignment: HorizontalAlignment) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: HorizontalAlignment.self)
                        return call.view(receiver.gridColumnAlignment(argument0))
                    },
                    member("func gridCellAnchor(_ anchor: UnitPoint) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: UnitPoint.self)
                        return call.view(receiver.gridCellAnchor(argument0))
                    },
                    member("func gridCellUnsizedAxes(_ axes: Axis.Set) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: Axis.Set.self)
                        return call.view(receiver.gridCellUnsizedAxes(argument0))
                    },
                ]
            },
            NativeDeclaration("struct GroupBox: View") {
                [
                    member("init(@ViewBuilder content: () -> some View, @ViewBuilder label: () -> some View)") { call in
                        let argument0 = { @MainActor [callback = call.callback(0)] () -> BridgedView in
                            callback.result([])
                        }
                        let argument1 = { @MainActor [callback = call.callback(1)] () -> BridgedView in
                            callback.result([])
                        }
                        return try call.result(GroupBox(content: argument0, label: argument1))
                    },
                    member("init(@ViewBuilder content: () -> some View)") { call in
                        let argument0 = { @MainActor [callback = call.callback(0)] () -> BridgedView in
                            callback.result([])
                        }
                        return try call.result(GroupBox(content: argument0))
                    },
                    member("init(_ title: LocalizedStringKey, @ViewBuilder content: () -> some View)") { call in
                        let argument0 = try call.argument(0, as: LocalizedStringKey.self)
                        let argument1 = { @MainActor [callback = call.callback(1)] () -> BridgedView in
                            callback.result([])
                        }
                        return try call.result(GroupBox(argument0, content: argument1))
                    },
                    member(
                        """
                        @_disfavoredOverload init(_ title: some StringProtocol,
                        @ViewBuilder content: () -> some View)
                        """
                    ) { call in
                        let argument0 = try call.argument(0, as: String.self)
                        let argument1 = { @MainActor [callback = call.callback(1)] () -> BridgedView in
                            callback.result([])
                        }
                        return try call.result(GroupBox(argument0, content: argument1))
                    },
                ]
            },
            NativeDeclaration(
                "struct GridItem: Sendable",
                nested: [
                    NativeDeclaration("struct Size: Sendable") {
                        [
                            member("static func fixed(_ length: Double) -> Size") { call in
                                let argument0 = try call.argument(0, as: Double.self)
                                return try call.result(GridItem.Size.fixed(argument0))
                            },
                            member("static func flexible(minimum: Double = 10, maximum: Double = .infinity) -> Size") {
                                call in
                                let argument0 = try call.argument(0, as: Double.self)
                                let argument1 = try call.argument(1, as: Double.self)
                                return try call.result(GridItem.Size.flexible(minimum: argument0, maximum: argument1))
                            },
                            member("static func adaptive(minimum: Double, maximum: Double = .infinity) -> Size") {
                                call in
                                let argument0 = try call.argument(0, as: Double.self)
                                let argument1 = try call.argument(1, as: Double.self)
                                return try call.result(GridItem.Size.adaptive(minimum: argument0, maximum: argument1))
                            },
                        ]
                    }
                ]
            ) {
                [
                    member("var size: Size") { call in
                        let receiver = try call.receiver(as: GridItem.self)
                        return try call.result(receiver.size)
                    } set: { call in
                        var receiver = try call.receiver(as: GridItem.self)
                        receiver.size = try call.argument(0, as: GridItem.Size.self)
                        call.receiver = try call.result(receiver)
                    },
                    member("var spacing: Double?") { call in
                        let receiver = try call.receiver(as: GridItem.self)
                        return try call.result(receiver.spacing)
                    } set: { call in
                        var receiver = try call.receiver(as: GridItem.self)
                        receiver.spacing = try call.argument(0, as: Double?.self)
                        call.receiver = try call.result(receiver)
                    },
                    member("var alignment: Alignment?") { call in
                        let receiver = try call.receiver(as: GridItem.self)
                        return try call.result(receiver.alignment)
                    } set: { call in
                        var receiver = try call.receiver(as: GridItem.self)
                        receiver.alignment = try call.argument(0, as: Alignment?.self)
                        call.receiver = try call.result(receiver)
                    },
                    member("init(_ size: Size = .flexible(), spacing: Double? = nil, alignment: Alignment? = nil)") {
                        call in
                        let argument0 = try call.argument(0, as: GridItem.Size.self)
                        let argument1 = try call.argument(1, as: Double?.self)
                        let argument2 = try call.argument(2, as: Alignment?.self)
                        return try call.result(GridItem(argument0, spacing: argument1, alignment: argument2))
                    },
                ]
            },
            NativeDeclaration("struct LazyVGrid<Content>: View where Content: View") {
                [
                    member(
                        """
                        init(columns: [GridItem], alignment: HorizontalAlignment = .center,
                        spacing: Double? = nil, pinnedViews: PinnedScrollableViews = [],
                        @ViewBuilder content: () -> Content)
                        """
                    ) { call in
                        let argument0 = try call.argument(0, as: [GridItem].self)
                        let argument1 = try call.argument(1, as: HorizontalAlignment.self)
                        let argument2 = try call.argument(2, as: Double?.self)
                        let argument3 = try call.argument(3, as: PinnedScrollableViews.self)
                        let argument4 = { @MainActor [callback = call.callback(4)] () -> BridgedView in
                            callback.result([])
                        }
                        return try call.result(
                            LazyVGrid<BridgedView>(
                                columns: argument0, alignment: argument1, spacing: argument2, pinnedViews: argument3,
                                content: argument4))
                    }
                ]
            },
            NativeDeclaration("struct LazyHGrid<Content>: View where Content: View") {
                [
                    member(
                        """
                        init(rows: [GridItem], alignment: VerticalAlignment = .center,
                        spacing: Double? = nil, pinnedViews: PinnedScrollableViews = [],
                        @ViewBuilder content: () -> Content)
                        """
                    ) { call in
                        let argument0 = try call.argument(0, as: [GridItem].self)
                        let argument1 = try call.argument(1, as: VerticalAlignment.self)
                        let argument2 = try call.argument(2, as: Double?.self)
                        let argument3 = try call.argument(3, as: PinnedScrollableViews.self)
                        let argument4 = { @MainActor [callback = call.callback(4)] () -> BridgedView in
                            callback.result([])
                        }
                        return try call.result(
                            LazyHGrid<BridgedView>(
                                rows: argument0, alignment: argument1, spacing: argument2, pinnedViews: argument3,
                                content: argument4))
                    }
                ]
            },
            NativeDeclaration("struct List<Content>: View where Content: View") {
                [
                    member("init(@ViewBuilder content: () -> Content)") { call in
                        let argument0 = { @MainActor [callback = call.callback(0)] () -> BridgedView in
                            callback.result([])
                        }
                        return try call.result(List<BridgedView>(content: argument0))
                    },
                    member(
                        """
                        init<Value>(selection: Binding<Value?>?,
                        @ViewBuilder content: () -> Content) where Value: Hashable
                        """
                    ) { call in
                        let argument0 = try call.argument(0, as: Binding<EvaluatedValue?>?.self)
                        let argument1 = { @MainActor [callback = call.callback(1)] () -> BridgedView in
                            callback.result([])
                        }
                        return try call.result(List<BridgedView>(selection: argument0, content: argument1))
                    },
                    member(
                        """
                        init<Data, Row>(_ data: Data, @ViewBuilder rowContent: @escaping (Data.Element) -> Row)
                        where Data: RandomAccessCollection, Row: View,
                        Data.Element: Identifiable, Content == ForEach<Data,
                        Data.Element.ID, Row>
                        """
                    ) { call in
                        let argument0 = try call.argument(0, as: [EvaluatedValue].self)
                        let argument1 = {
                            @MainActor [callback = call.callback(1)] (value0: EvaluatedValue) -> BridgedView in
                            callback.result([value0])
                        }
                        return try call.result(
                            List<ForEach<[EvaluatedValue], EvaluatedValue, BridgedView>>(
                                argument0, rowContent: argument1))
                    },
                    member(
                        """
                        init<Row>(_ data: Range<Int>, @ViewBuilder rowContent: @escaping (Int) -> Row)
                        where Row: View, Content == ForEach<Range<Int>,
                        Int, Row>
                        """
                    ) { call in
                        let argument0 = try call.argument(0, as: Range<Int>.self)
                        let argument1 = { @MainActor [callback = call.callback(1)] (value0: Int) -> BridgedView in
                            callback.result([value0])
                        }
                        return try call.result(
                            List<ForEach<Range<Int>, Int, BridgedView>>(argument0, rowContent: argument1))
                    },
                    member(
                        """
                        init<Data, ID, Row>(_ data: Data, id: KeyPath<Data.Element,
                        ID>, @ViewBuilder rowContent: @escaping (Data.Element) -> Row)
                        where Data: RandomAccessCollection, ID: Hashable,
                        Row: View, Content == ForEach<Data, ID, Row>
                        """
                    ) { call in
                        let argument0 = try call.argument(0, as: [EvaluatedValue].self)
                        let argument1 = try EvaluatedValue.keyPath(call.argument(1, as: EvaluatedPath.self))
                        let argument2 = {
                            @MainActor [callback = call.callback(2)] (value0: EvaluatedValue) -> BridgedView in
                            callback.result([value0])
                        }
                        return try call.result(
                            List<ForEach<[EvaluatedValue], EvaluatedValue, BridgedView>>(
                                argument0, id: argument1, rowContent: argument2))
                    },
                    member(
                        """
                        init<Data, Value, Row>(_ data: Data,
                        selection: Binding<Value?>?, @ViewBuilder rowContent: @escaping (Data.Element) -> Row)
                        where Data: RandomAccessCollection, Value: Hashable,
                        Row: View, Data.Element: Identifiable,
                        Content == ForEach<Data, Data.Element.ID,
                        Row>
                        """
                    ) { call in
                        let argument0 = try call.argument(0, as: [EvaluatedValue].self)
                        let argument1 = try call.argument(1, as: Binding<EvaluatedValue?>?.self)
                        let argument2 = {
                            @MainActor [callback = call.callback(2)] (value0: EvaluatedValue) -> BridgedView in
                            callback.result([value0])
                        }
                        return try call.result(
                            List<ForEach<[EvaluatedValue], EvaluatedValue, BridgedView>>(
                                argument0, selection: argument1, rowContent: argument2))
                    },
                    member(
                        """
                        init<Data, ID, Value, Row>(_ data: Data, id: KeyPath<Data.Element,
                        ID>, selection: Binding<Value?>?,
                        @ViewBuilder rowContent: @escaping (Data.Element) -> Row)
                        where Data: RandomAccessCollection, ID: Hashable,
                        Value: Hashable, Row: View, Content == ForEach<Data,
                        ID, Row>
                        """
                    ) { call in
                        let argument0 = try call.argument(0, as: [EvaluatedValue].self)
                        let argument1 = try EvaluatedValue.keyPath(call.argument(1, as: EvaluatedPath.self))
                        let argument2 = try call.argument(2, as: Binding<EvaluatedValue?>?.self)
                        let argument3 = {
                            @MainActor [callback = call.callback(3)] (value0: EvaluatedValue) -> BridgedView in
                            callback.result([value0])
                        }
                        return try call.result(
                            List<ForEach<[EvaluatedValue], EvaluatedValue, BridgedView>>(
                                argument0, id: argument1, selection: argument2, rowContent: argument3))
                    },
                ]
            },
            NativeDeclaration("struct Form<Content>: View where Content: View") {
                [
                    member("init(@ViewBuilder content: () -> Content)") { call in
                        let argument0 = { @MainActor [callback = call.callback(0)] () -> BridgedView in
                            callback.result([])
                        }
                        return try call.result(Form<BridgedView>(content: argument0))
                    }
                ]
            },
            NativeDeclaration("enum ListStyle: Sendable") {
                [
                    NativeMember("case automatic, plain, grouped, insetGrouped"),
                    member("static var inset: ListStyle") { call in try call.result(ListStyle.inset) },
                    member("static var sidebar: ListStyle") { call in try call.result(ListStyle.sidebar) },
                ]
            },
            NativeDeclaration("enum FormStyle: Sendable") {
                [
                    NativeMember("case automatic, grouped, columns")
                ]
            },
            NativeDeclaration("enum Prominence: Sendable") {
                [
                    NativeMember("case standard, increased")
                ]
            },
            NativeDeclaration("struct ListSectionSpacing: Sendable") {
                [
                    member("static var `default`: Self") { call in try call.result(ListSectionSpacing.default) },
                    member("static var compact: Self") { call in try call.result(ListSectionSpacing.compact) },
                    member("static func custom(_ length: Double) -> Self") { call in
                        let argument0 = try call.argument(0, as: Double.self)
                        return try call.result(ListSectionSpacing.custom(argument0))
                    },
                ]
            },
            NativeDeclaration("extension EnvironmentValues") {
                [
                    member("var defaultMinListRowHeight: Double") { call in
                        let receiver = try call.receiver(as: EnvironmentValues.self)
                        return try call.result(receiver.defaultMinListRowHeight)
                    } set: { call in
                        var receiver = try call.receiver(as: EnvironmentValues.self)
                        receiver.defaultMinListRowHeight = try call.argument(0, as: Double.self)
                        call.receiver = try call.result(receiver)
                    },
                    member("var defaultMinListHeaderHeight: Double?") { call in
                        let receiver = try call.receiver(as: EnvironmentValues.self)
                        return try call.result(receiver.defaultMinListHeaderHeight)
                    } set: { call in
                        var receiver = try call.receiver(as: EnvironmentValues.self)
                        receiver.defaultMinListHeaderHeight = try call.argument(0, as: Double?.self)
                        call.receiver = try call.result(receiver)
                    },
                ]
            },
            NativeDeclaration("extension View") {
                [
                    member("func listStyle(_ style: ListStyle) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: ListStyle.self)
                        return call.view(receiver.listStyle(argument0))
                    },
                    member("func formStyle(_ style: FormStyle) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: FormStyle.self)
                        return call.view(receiver.formStyle(argument0))
                    },
                    member("func headerProminence(_ prominence: Prominence) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: Prominence.self)
                        return call.view(receiver.headerProminence(argument0))
                    },
                    member("func listRowSpacing(_ spacing: Double?) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: Double?.self)
                        return call.view(receiver.listRowSpacing(argument0))
                    },
                    member("func listSectionSpacing(_ spacing: ListSectionSpacing) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: ListSectionSpacing.self)
                        return call.view(receiver.listSectionSpacing(argument0))
                    },
                    member("func listSectionSpacing(_ spacing: Double) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: Double.self)
                        return call.view(receiver.listSectionSpacing(argument0))
                    },
                    member("func listItemTint(_ tint: Color?) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: Color?.self)
                        return call.view(receiver.listItemTint(argument0))
                    },
                    member("func listRowInsets(_ insets: EdgeInsets?) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: EdgeInsets?.self)
                        return call.view(receiver.listRowInsets(argument0))
                    },
                    member("func listRowBackground(_ background: (some View)?) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: BridgedView?.self)
                        return call.view(receiver.listRowBackground(argument0))
                    },
                    member(
                        """
                        func listRowSeparator(_ visibility: Visibility,
                        edges: VerticalEdge.Set = .all) -> some View
                        """
                    ) { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: Visibility.self)
                        let argument1 = try call.argument(1, as: VerticalEdge.Set.self)
                        return call.view(receiver.listRowSeparator(argument0, edges: argument1))
                    },
                    member("func listRowSeparatorTint(_ color: Color?, edges: VerticalEdge.Set = .all) -> some View") {
                        call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: Color?.self)
                        let argument1 = try call.argument(1, as: VerticalEdge.Set.self)
                        return call.view(receiver.listRowSeparatorTint(argument0, edges: argument1))
                    },
                    member(
                        """
                        func listSectionSeparator(_ visibility: Visibility,
                        edges: VerticalEdge.Set = .all) -> some View
                        """
                    ) { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: Visibility.self)
                        let argument1 = try call.argument(1, as: VerticalEdge.Set.self)
                        return call.view(receiver.listSectionSeparator(argument0, edges: argument1))
                    },
                    member("func badge(_ count: Int) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: Int.self)
                        return call.view(receiver.badge(argument0))
                    },
                    member("func badge(_ label: Text?) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: Text?.self)
                        return call.view(receiver.badge(argument0))
                    },
                    member("func badge(_ label: LocalizedStringKey) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: LocalizedStringKey.self)
                        return call.view(receiver.badge(argument0))
                    },
                    member("@_disfavoredOverload func badge(_ label: some StringProtocol) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: String.self)
                        return call.view(receiver.badge(argument0))
                    },
                    member("func deleteDisabled(_ isDisabled: Bool) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: Bool.self)
                        return call.view(receiver.deleteDisabled(argument0))
                    },
                    member("func moveDisabled(_ isDisabled: Bool) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: Bool.self)
                        return call.view(receiver.moveDisabled(argument0))
                    },
                ]
            },
            NativeDeclaration("struct ScrollView<Content>: View where Content: View") {
                [
                    member(
                        """
                        init(_ axes: Axis.Set = .vertical,
                        showsIndicators: Bool = true, @ViewBuilder content: () -> Content)
                        """
                    ) { call in
                        let argument0 = try call.argument(0, as: Axis.Set.self)
                        let argument1 = try call.argument(1, as: Bool.self)
                        let argument2 = { @MainActor [callback = call.callback(2)] () -> BridgedView in
                            callback.result([])
                        }
                        return try call.result(
                            ScrollView<BridgedView>(argument0, showsIndicators: argument1, content: argument2))
                    }
                ]
            },
            NativeDeclaration("struct ScrollViewReader<Content>: View where Content: View") {
                [
                    member("init(@ViewBuilder content: @escaping (ScrollViewProxy) -> Content)") { call in
                        let argument0 = {
                            @MainActor [callback = call.callback(0)] (value0: ScrollViewProxy) -> BridgedView in
                            callback.result([value0])
                        }
                        return try call.result(ScrollViewReader<BridgedView>(content: argument0))
                    }
                ]
            },
            NativeDeclaration("struct ScrollViewProxy") {
                [
                    member("func scrollTo(_ id: some Hashable, anchor: UnitPoint? = nil)") { call in
                        let receiver = try call.receiver(as: ScrollViewProxy.self)
                        let argument0 = try call.argument(0, as: EvaluatedValue.self)
                        let argument1 = try call.argument(1, as: UnitPoint?.self)
                        receiver.scrollTo(argument0, anchor: argument1)
                        return .void
                    }
                ]
            },
            NativeDeclaration("enum ContentMarginPlacement: Sendable") {
                [
                    NativeMember("case automatic, scrollContent, scrollIndicators")
                ]
            },
            NativeDeclaration("extension View") {
                [
                    member(
                        """
                        func contentMargins(_ edges: Edge.Set = .all,
                        _ length: Double?, for placement: ContentMarginPlacement = .automatic) -> some View
                        """
                    ) { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: Edge.Set.self)
                        let argument1 = try call.argument(1, as: Double?.self)
                        let argument2 = try call.argument(2, as: ContentMarginPlacement.self)
                        return call.view(receiver.contentMargins(argument0, argument1, for: argument2))
                    },
                    member(
                        """
                        func contentMargins(_ length: Double, for placement: ContentMarginPlacement = .automatic) -> some View
                        """
                    ) { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: Double.self)
                        let argument1 = try call.argument(1, as: ContentMarginPlacement.self)
                        return call.view(receiver.contentMargins(argument0, for: argument1))
                    },
                    member("func scrollContentBackground(_ visibility: Visibility) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: Visibility.self)
                        return call.view(receiver.scrollContentBackground(argument0))
                    },
                    member("func scrollClipDisabled(_ isDisabled: Bool = true) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: Bool.self)
                        return call.view(receiver.scrollClipDisabled(argument0))
                    },
                    member(
                        """
                        func scrollPosition<ID>(id: Binding<ID?>,
                        anchor: UnitPoint? = nil) -> some View where ID: Hashable
                        """
                    ) { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: Binding<EvaluatedValue?>.self)
                        let argument1 = try call.argument(1, as: UnitPoint?.self)
                        return call.view(receiver.scrollPosition(id: argument0, anchor: argument1))
                    },
                ]
            },
            NativeDeclaration(
                """
                struct Section<Header, Content, Footer>: View
                where Header: View, Content: View, Footer: View
                """
            ) {
                [
                    member(
                        """
                        init(@ViewBuilder content: () -> Content,
                        @ViewBuilder header: () -> Header = { EmptyView() },
                        @ViewBuilder footer: () -> Footer = { EmptyView() })
                        """
                    ) { call in
                        let argument0 = { @MainActor [callback = call.callback(0)] () -> BridgedView in
                            callback.result([])
                        }
                        let argument1 = { @MainActor [callback = call.callback(1)] () -> BridgedView in
                            callback.result([])
                        }
                        let argument2 = { @MainActor [callback = call.callback(2)] () -> BridgedView in
                            callback.result([])
                        }
                        return try call.result(
                            Section<BridgedView, BridgedView, BridgedView>(
                                content: argument0, header: argument1, footer: argument2))
                    },
                    member("init(header: Header, footer: Footer, @ViewBuilder content: () -> Content)") { call in
                        let argument0 = try call.argument(0, as: BridgedView.self)
                        let argument1 = try call.argument(1, as: BridgedView.self)
                        let argument2 = { @MainActor [callback = call.callback(2)] () -> BridgedView in
                            callback.result([])
                        }
                        return try call.result(
                            Section<BridgedView, BridgedView, BridgedView>(
                                header: argument0, footer: argument1, content: argument2))
                    },
                    member("init(header: Header, @ViewBuilder content: () -> Content) where Footer == EmptyView") {
                        call in
                        let argument0 = try call.argument(0, as: BridgedView.self)
                        let argument1 = { @MainActor [callback = call.callback(1)] () -> BridgedView in
                            callback.result([])
                        }
                        return try call.result(
                            Section<BridgedView, BridgedView, EmptyView>(header: argument0, content: argument1))
                    },
                    member("init(footer: Footer, @ViewBuilder content: () -> Content) where Header == EmptyView") {
                        call in
                        let argument0 = try call.argument(0, as: BridgedView.self)
                        let argument1 = { @MainActor [callback = call.callback(1)] () -> BridgedView in
                            callback.result([])
                        }
                        return try call.result(
                            Section<EmptyView, BridgedView, BridgedView>(footer: argument0, content: argument1))
                    },
                    member(
                        """
                        init(_ title: LocalizedStringKey,
                        @ViewBuilder content: () -> Content) where Header == Text,
                        Footer == EmptyView
                        """
                    ) { call in
                        let argument0 = try call.argument(0, as: LocalizedStringKey.self)
                        let argument1 = { @MainActor [callback = call.callback(1)] () -> BridgedView in
                            callback.result([])
                        }
                        return try call.result(Section<Text, BridgedView, EmptyView>(argument0, content: argument1))
                    },
                    member(
                        """
                        @_disfavoredOverload init(_ title: some StringProtocol,
                        @ViewBuilder content: () -> Content) where Header == Text,
                        Footer == EmptyView
                        """
                    ) { call in
                        let argument0 = try call.argument(0, as: String.self)
                        let argument1 = { @MainActor [callback = call.callback(1)] () -> BridgedView in
                            callback.result([])
                        }
                        return try call.result(Section<Text, BridgedView, EmptyView>(argument0, content: argument1))
                    },
                    member(
                        """
                        init(isExpanded: Binding<Bool>, @ViewBuilder content: () -> Content,
                        @ViewBuilder header: () -> Header) where Footer == EmptyView
                        """
                    ) { call in
                        let argument0 = try call.argument(0, as: Binding<Bool>.self)
                        let argument1 = { @MainActor [callback = call.callback(1)] () -> BridgedView in
                            callback.result([])
                        }
                        let argument2 = { @MainActor [callback = call.callback(2)] () -> BridgedView in
                            callback.result([])
                        }
                        return try call.result(
                            Section<BridgedView, BridgedView, EmptyView>(
                                isExpanded: argument0, content: argument1, header: argument2))
                    },
                ]
            },
            NativeDeclaration("struct Spacer: View") {
                [
                    member("init(minLength: Double? = nil)") { call in
                        let argument0 = try call.argument(0, as: Double?.self)
                        return try call.result(Spacer(minLength: argument0))
                    }
                ]
            },
            NativeDeclaration("struct Divider: View") {
                [
                    member("init()") { call in
                        return try call.result(Divider())
                    }
                ]
            },
            NativeDeclaration("struct VStack<Content>: View where Content: View") {
                [
                    member(
                        """
                        init(alignment: HorizontalAlignment = .center,
                        spacing: Double? = nil, @ViewBuilder content: () -> Content)
                        """
                    ) { call in
                        let argument0 = try call.argument(0, as: HorizontalAlignment.self)
                        let argument1 = try call.argument(1, as: Double?.self)
                        let argument2 = { @MainActor [callback = call.callback(2)] () -> BridgedView in
                            callback.result([])
                        }
                        return try call.result(
                            VStack<BridgedView>(alignment: argument0, spacing: argument1, content: argument2))
                    }
                ]
            },
            NativeDeclaration("struct HStack<Content>: View where Content: View") {
                [
                    member(
                        """
                        init(alignment: VerticalAlignment = .center,
                        spacing: Double? = nil, @ViewBuilder content: () -> Content)
                        """
                    ) { call in
                        let argument0 = try call.argument(0, as: VerticalAlignment.self)
                        let argument1 = try call.argument(1, as: Double?.self)
                        let argument2 = { @MainActor [callback = call.callback(2)] () -> BridgedView in
                            callback.result([])
                        }
                        return try call.result(
                            HStack<BridgedView>(alignment: argument0, spacing: argument1, content: argument2))
                    }
                ]
            },
            NativeDeclaration("struct ZStack<Content>: View where Content: View") {
                [
                    member("init(alignment: Alignment = .center, @ViewBuilder content: () -> Content)") { call in
                        let argument0 = try call.argument(0, as: Alignment.self)
                        let argument1 = { @MainActor [callback = call.callback(1)] () -> BridgedView in
                            callback.result([])
                        }
                        return try call.result(ZStack<BridgedView>(alignment: argument0, content: argument1))
                    }
                ]
            },
            NativeDeclaration("struct LazyVStack<Content>: View where Content: View") {
                [
                    member(
                        """
                        init(alignment: HorizontalAlignment = .center,
                        spacing: Double? = nil, pinnedViews: PinnedScrollableViews = [],
                        @ViewBuilder content: () -> Content)
                        """
                    ) { call in
                        let argument0 = try call.argument(0, as: HorizontalAlignment.self)
                        let argument1 = try call.argument(1, as: Double?.self)
                        let argument2 = try call.argument(2, as: PinnedScrollableViews.self)
                        let argument3 = { @MainActor [callback = call.callback(3)] () -> BridgedView in
                            callback.result([])
                        }
                        return try call.result(
                            LazyVStack<BridgedView>(
                                alignment: argument0, spacing: argument1, pinnedViews: argument2, content: argument3))
                    }
                ]
            },
            NativeDeclaration("struct LazyHStack<Content>: View where Content: View") {
                [
                    member(
                        """
                        init(alignment: VerticalAlignment = .center,
                        spacing: Double? = nil, pinnedViews: PinnedScrollableViews = [],
                        @ViewBuilder content: () -> Content)
                        """
                    ) { call in
                        let argument0 = try call.argument(0, as: VerticalAlignment.self)
                        let argument1 = try call.argument(1, as: Double?.self)
                        let argument2 = try call.argument(2, as: PinnedScrollableViews.self)
                        let argument3 = { @MainActor [callback = call.callback(3)] () -> BridgedView in
                            callback.result([])
                        }
                        return try call.result(
                            LazyHStack<BridgedView>(
                                alignment: argument0, spacing: argument1, pinnedViews: argument2, content: argument3))
                    }
                ]
            },
            NativeDeclaration("struct PinnedScrollableViews: OptionSet, Sendable") {
                [
                    member("var rawValue: Int8") { call in
                        let receiver = try call.receiver(as: PinnedScrollableViews.self)
                        return try call.result(receiver.rawValue)
                    },
                    member("init(rawValue: Int8)") { call in
                        let argument0 = try call.argument(0, as: Int8.self)
                        return try call.result(PinnedScrollableViews(rawValue: argument0))
                    },
                    member("static var sectionHeaders: Self") { call in
                        try call.result(PinnedScrollableViews.sectionHeaders)
                    },
                    member("static var sectionFooters: Self") { call in
                        try call.result(PinnedScrollableViews.sectionFooters)
                    },
                ]
            },
            NativeDeclaration("struct ViewThatFits<Content>: View where Content: View") {
                [
                    member("init(in axes: Axis.Set = [.horizontal, .vertical], @ViewBuilder content: () -> Content)") {
                        call in
                        let argument0 = try call.argument(0, as: Axis.Set.self)
                        let argument1 = { @MainActor [callback = call.callback(1)] () -> BridgedView in
                            callback.result([])
                        }
                        return try call.result(ViewThatFits<BridgedView>(in: argument0, content: argument1))
                    }
                ]
            },
            NativeDeclaration("struct UndrawnContent: View") {
                [
                    member("init(_ label: String, idealHeight: Double = 10)") { call in
                        let argument0 = try call.argument(0, as: String.self)
                        let argument1 = try call.argument(1, as: Double.self)
                        return try call.result(UndrawnContent(argument0, idealHeight: argument1))
                    }
                ]
            },
            NativeDeclaration("extension View") {
                [
                    member(
                        """
                        func reporting(_ name: String, if isLacking: Bool = true,
                        because reason: String) -> some View
                        """
                    ) { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: String.self)
                        let argument1 = try call.argument(1, as: Bool.self)
                        let argument2 = try call.argument(2, as: String.self)
                        return call.view(receiver.reporting(argument0, if: argument1, because: argument2))
                    }
                ]
            },
        ]
    }
}

extension ContentUnavailableView: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "ContentUnavailableView" }
}

extension DisclosureGroup: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "DisclosureGroup" }
}

extension EditMode: NativeEnum {
    package nonisolated static var nativeTypeName: String { "EditMode" }
    package static var nativeCases: [(name: String, value: Self)] {
        [("inactive", .inactive), ("transient", .transient), ("active", .active)]
    }
}

extension EditButton: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "EditButton" }
}

extension Grid: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "Grid" }
}

extension GridRow: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "GridRow" }
}

extension GroupBox: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "GroupBox" }
}

extension GridItem: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "GridItem" }
}

extension GridItem.Size: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "GridItem.Size" }
}

extension LazyVGrid: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "LazyVGrid" }
}

extension LazyHGrid: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "LazyHGrid" }
}

extension List: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "List" }
}

extension Form: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "Form" }
}

extension ListStyle: NativeEnum {
    package nonisolated static var nativeTypeName: String { "ListStyle" }
    package static var nativeCases: [(name: String, value: Self)] {
        [("automatic", .automatic), ("plain", .plain), ("grouped", .grouped), ("insetGrouped", .insetGrouped)]
    }
}

extension FormStyle: NativeEnum {
    package nonisolated static var nativeTypeName: String { "FormStyle" }
    package static var nativeCases: [(name: String, value: Self)] {
        [("automatic", .automatic), ("grouped", .grouped), ("columns", .columns)]
    }
}

extension Prominence: NativeEnum {
    package nonisolated static var nativeTypeName: String { "Prominence" }
    package static var nativeCases: [(name: String, value: Self)] {
        [("standard", .standard), ("increased", .increased)]
    }
}

extension ListSectionSpacing: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "ListSectionSpacing" }
}

extension ScrollView: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "ScrollView" }
}

extension ScrollViewReader: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "ScrollViewReader" }
}

extension ScrollViewProxy: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "ScrollViewProxy" }
}

extension ContentMarginPlacement: NativeEnum {
    package nonisolated static var nativeTypeName: String { "ContentMarginPlacement" }
    package static var nativeCases: [(name: String, value: Self)] {
        [("automatic", .automatic), ("scrollContent", .scrollContent), ("scrollIndicators", .scrollIndicators)]
    }
}

extension Section: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "Section" }
}

extension Spacer: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "Spacer" }
}

extension Divider: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "Divider" }
}

extension VStack: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "VStack" }
}

extension HStack: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "HStack" }
}

extension ZStack: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "ZStack" }
}

extension LazyVStack: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "LazyVStack" }
}

extension LazyHStack: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "LazyHStack" }
}

extension PinnedScrollableViews: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "PinnedScrollableViews" }
}

extension ViewThatFits: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "ViewThatFits" }
}

extension UndrawnContent: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "UndrawnContent" }
}
