// Written by 'make generate' from the public declarations in Sources/Runtime.

import StoryboxEvaluator
import StoryboxScreens
import StoryboxStore
@_spi(Portable) import StoryboxUI

enum LayoutBridge: GeneratedPart {
    static var globals: [NativeMember] { [] }

    nonisolated static var plainEnums: [NativeMember] {
        [
            NativeMember("enum Axis: CaseIterable, Sendable { case horizontal, vertical }"),
            NativeMember("enum Edge: CaseIterable, Sendable { case top, leading, bottom, trailing }"),
            NativeMember("enum VerticalEdge: CaseIterable, Sendable { case top, bottom }"),
            NativeMember("enum HorizontalEdge: CaseIterable, Sendable { case leading, trailing }"),
            NativeMember("enum ContentMode: Sendable { case fit, fill }"),
        ]
    }

    static var declarations: [NativeDeclaration] {
        [
            NativeDeclaration("struct HorizontalAlignment: Hashable, Sendable") {
                [
                    member("init(named name: String, depth: @escaping (ViewDimensions) -> Double)") { call in
                        let argument0 = try call.argument(0, as: String.self)
                        let argument1 = { @MainActor [callback = call.callback(1)] (value0: ViewDimensions) -> Double in
                            callback.result([value0])
                        }
                        return try call.result(HorizontalAlignment(named: argument0, depth: argument1))
                    },
                    member("static var leading: Self") { call in try call.result(HorizontalAlignment.leading) },
                    member("static var center: Self") { call in try call.result(HorizontalAlignment.center) },
                    member("static var trailing: Self") { call in try call.result(HorizontalAlignment.trailing) },
                    member("static var listRowSeparatorLeading: Self") { call in
                        try call.result(HorizontalAlignment.listRowSeparatorLeading)
                    },
                    member("static var listRowSeparatorTrailing: Self") { call in
                        try call.result(HorizontalAlignment.listRowSeparatorTrailing)
                    },
                ]
            },
            NativeDeclaration("struct VerticalAlignment: Hashable, Sendable") {
                [
                    member("init(named name: String, depth: @escaping (ViewDimensions) -> Double)") { call in
                        let argument0 = try call.argument(0, as: String.self)
                        let argument1 = { @MainActor [callback = call.callback(1)] (value0: ViewDimensions) -> Double in
                            callback.result([value0])
                        }
                        return try call.result(VerticalAlignment(named: argument0, depth: argument1))
                    },
                    member("static var top: Self") { call in try call.result(VerticalAlignment.top) },
                    member("static var center: Self") { call in try call.result(VerticalAlignment.center) },
                    member("static var bottom: Self") { call in try call.result(VerticalAlignment.bottom) },
                    member("static var firstTextBaseline: Self") { call in
                        try call.result(VerticalAlignment.firstTextBaseline)
                    },
                    member("static var lastTextBaseline: Self") { call in
                        try call.result(VerticalAlignment.lastTextBaseline)
                    },
                ]
            },
            NativeDeclaration("struct Alignment: Hashable, Sendable") {
                [
                    member("var horizontal: HorizontalAlignment") { call in
                        let receiver = try call.receiver(as: Alignment.self)
                        return try call.result(receiver.horizontal)
                    } set: { call in
                        var receiver = try call.receiver(as: Alignment.self)
                        receiver.horizontal = try call.argument(0, as: HorizontalAlignment.self)
                        call.receiver = try call.result(receiver)
                    },
                    member("var vertical: VerticalAlignment") { call in
                        let receiver = try call.receiver(as: Alignment.self)
                        return try call.result(receiver.vertical)
                    } set: { call in
                        var receiver = try call.receiver(as: Alignment.self)
                        receiver.vertical = try call.argument(0, as: VerticalAlignment.self)
                        call.receiver = try call.result(receiver)
                    },
                    member("init(horizontal: HorizontalAlignment, vertical: VerticalAlignment)") { call in
                        let argument0 = try call.argument(0, as: HorizontalAlignment.self)
                        let argument1 = try call.argument(1, as: VerticalAlignment.self)
                        return try call.result(Alignment(horizontal: argument0, vertical: argument1))
                    },
                    member("static var topLeading: Self") { call in try call.result(Alignment.topLeading) },
                    member("static var top: Self") { call in try call.result(Alignment.top) },
                    member("static var topTrailing: Self") { call in try call.result(Alignment.topTrailing) },
                    member("static var leading: Self") { call in try call.result(Alignment.leading) },
                    member("static var center: Self") { call in try call.result(Alignment.center) },
                    member("static var trailing: Self") { call in try call.result(Alignment.trailing) },
                    member("static var bottomLeading: Self") { call in try call.result(Alignment.bottomLeading) },
                    member("static var bottom: Self") { call in try call.result(Alignment.bottom) },
                    member("static var bottomTrailing: Self") { call in try call.result(Alignment.bottomTrailing) },
                    member("static var leadingFirstTextBaseline: Self") { call in
                        try call.result(Alignment.leadingFirstTextBaseline)
                    },
                    member("static var centerFirstTextBaseline: Self") { call in
                        try call.result(Alignment.centerFirstTextBaseline)
                    },
                    member("static var trailingLastTextBaseline: Self") { call in
                        try call.result(Alignment.trailingLastTextBaseline)
                    },
                ]
            },
            NativeDeclaration(
                "enum Axis: CaseIterable, Sendable",
                nested: [
                    NativeDeclaration("struct Set: OptionSet, Sendable") {
                        [
                            member("var rawValue: Int8") { call in
                                let receiver = try call.receiver(as: Axis.Set.self)
                                return try call.result(receiver.rawValue)
                            },
                            member("init(rawValue: Int8)") { call in
                                let argument0 = try call.argument(0, as: Int8.self)
                                return try call.result(Axis.Set(rawValue: argument0))
                            },
                            member("static var horizontal: Self") { call in try call.result(Axis.Set.horizontal) },
                            member("static var vertical: Self") { call in try call.result(Axis.Set.vertical) },
                        ]
                    }
                ]
            ) {
                [
                    NativeMember("case horizontal, vertical")
                ]
            },
            NativeDeclaration(
                "enum Edge: CaseIterable, Sendable",
                nested: [
                    NativeDeclaration("struct Set: OptionSet, Sendable") {
                        [
                            member("var rawValue: Int8") { call in
                                let receiver = try call.receiver(as: Edge.Set.self)
                                return try call.result(receiver.rawValue)
                            },
                            member("init(rawValue: Int8)") { call in
                                let argument0 = try call.argument(0, as: Int8.self)
                                return try call.result(Edge.Set(rawValue: argument0))
                            },
                            member("static var top: Self") { call in try call.result(Edge.Set.top) },
                            member("static var leading: Self") { call in try call.result(Edge.Set.leading) },
                            member("static var bottom: Self") { call in try call.result(Edge.Set.bottom) },
                            member("static var trailing: Self") { call in try call.result(Edge.Set.trailing) },
                            member("static var horizontal: Self") { call in try call.result(Edge.Set.horizontal) },
                            member("static var vertical: Self") { call in try call.result(Edge.Set.vertical) },
                            member("static var all: Self") { call in try call.result(Edge.Set.all) },
                            member("init(_ edge: Edge)") { call in
                                let argument0 = try call.argument(0, as: Edge.self)
                                return try call.result(Edge.Set(argument0))
                            },
                        ]
                    }
                ]
            ) {
                [
                    NativeMember("case top, leading, bottom, trailing")
                ]
            },
            NativeDeclaration(
                "enum VerticalEdge: CaseIterable, Sendable",
                nested: [
                    NativeDeclaration("struct Set: OptionSet, Sendable") {
                        [
                            member("var rawValue: Int8") { call in
                                let receiver = try call.receiver(as: VerticalEdge.Set.self)
                                return try call.result(receiver.rawValue)
                            },
                            member("init(rawValue: Int8)") { call in
                                let argument0 = try call.argument(0, as: Int8.self)
                                return try call.result(VerticalEdge.Set(rawValue: argument0))
                            },
                            member("static var top: Self") { call in try call.result(VerticalEdge.Set.top) },
                            member("static var bottom: Self") { call in try call.result(VerticalEdge.Set.bottom) },
                            member("static var all: Self") { call in try call.result(VerticalEdge.Set.all) },
                        ]
                    }
                ]
            ) {
                [
                    NativeMember("case top, bottom")
                ]
            },
            NativeDeclaration("enum HorizontalEdge: CaseIterable, Sendable") {
                [
                    NativeMember("case leading, trailing")
                ]
            },
            NativeDeclaration("struct EdgeInsets: Hashable, Sendable") {
                [
                    member("var top: Double") { call in
                        let receiver = try call.receiver(as: EdgeInsets.self)
                        return try call.result(receiver.top)
                    } set: { call in
                        var receiver = try call.receiver(as: EdgeInsets.self)
                        receiver.top = try call.argument(0, as: Double.self)
                        call.receiver = try call.result(receiver)
                    },
                    member("var leading: Double") { call in
                        let receiver = try call.receiver(as: EdgeInsets.self)
                        return try call.result(receiver.leading)
                    } set: { call in
                        var receiver = try call.receiver(as: EdgeInsets.self)
                        receiver.leading = try call.argument(0, as: Double.self)
                        call.receiver = try call.result(receiver)
                    },
                    member("var bottom: Double") { call in
                        let receiver = try call.receiver(as: EdgeInsets.self)
                        return try call.result(receiver.bottom)
                    } set: { call in
                        var receiver = try call.receiver(as: EdgeInsets.self)
                        receiver.bottom = try call.argument(0, as: Double.self)
                        call.receiver = try call.result(receiver)
                    },
                    member("var trailing: Double") { call in
                        let receiver = try call.receiver(as: EdgeInsets.self)
                        return try call.result(receiver.trailing)
                    } set: { call in
                        var receiver = try call.receiver(as: EdgeInsets.self)
                        receiver.trailing = try call.argument(0, as: Double.self)
                        call.receiver = try call.result(receiver)
                    },
                    member("init(top: Double = 0, leading: Double = 0, bottom: Double = 0, trailing: Double = 0)") {
                        call in
                        let argument0 = try call.argument(0, as: Double.self)
                        let argument1 = try call.argument(1, as: Double.self)
                        let argument2 = try call.argument(2, as: Double.self)
                        let argument3 = try call.argument(3, as: Double.self)
                        return try call.result(
                            EdgeInsets(top: argument0, leading: argument1, bottom: argument2, trailing: argument3))
                    },
                ]
            },
            NativeDeclaration("enum ContentMode: Sendable") {
                [
                    NativeMember("case fit, fill")
                ]
            },
            NativeDeclaration("struct GeometryReader<Content>: View where Content: View") {
                [
                    member("init(@ViewBuilder content: @escaping (GeometryProxy) -> Content)") { call in
                        let argument0 = {
                            @MainActor [callback = call.callback(0)] (value0: GeometryProxy) -> BridgedView in
                            callback.result([value0])
                        }
                        return try call.result(GeometryReader<BridgedView>(content: argument0))
                    }
                ]
            },
            NativeDeclaration("struct GeometryProxy") {
                [
                    member("var size: CGSize") { call in
                        let receiver = try call.receiver(as: GeometryProxy.self)
                        return try call.result(receiver.size)
                    },
                    member("var safeAreaInsets: EdgeInsets") { call in
                        let receiver = try call.receiver(as: GeometryProxy.self)
                        return try call.result(receiver.safeAreaInsets)
                    },
                    member("func frame(in space: CoordinateSpace) -> CGRect") { call in
                        let receiver = try call.receiver(as: GeometryProxy.self)
                        let argument0 = try call.argument(0, as: CoordinateSpace.self)
                        return try call.result(receiver.frame(in: argument0))
                    },
                ]
            },
            NativeDeclaration("struct CoordinateSpace: Hashable, Sendable") {
                [
                    member("static var global: CoordinateSpace") { call in try call.result(CoordinateSpace.global) },
                    member("static var local: CoordinateSpace") { call in try call.result(CoordinateSpace.local) },
                    member("static var scrollView: CoordinateSpace") { call in
                        try call.result(CoordinateSpace.scrollView)
                    },
                    member("static func named(_ name: some Hashable) -> CoordinateSpace") { call in
                        let argument0 = try call.argument(0, as: EvaluatedValue.self)
                        return try call.result(CoordinateSpace.named(argument0))
                    },
                ]
            },
            NativeDeclaration("extension View") {
                [
                    member("func coordinateSpace(name: some Hashable) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: EvaluatedValue.self)
                        return call.view(receiver.coordinateSpace(name: argument0))
                    },
                    member("func coordinateSpace(_ space: CoordinateSpace) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: CoordinateSpace.self)
                        return call.view(receiver.coordinateSpace(argument0))
                    },
                    member(
                        """
                        func measuring(_ content: @escaping @MainActor (AnyView,
                        GeometryProxy) -> some View) -> some View
                        """
                    ) { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = {
                            @MainActor [callback = call.callback(0)] (value0: AnyView, value1: GeometryProxy)
                                -> BridgedView in
                            callback.result([value0, value1])
                        }
                        return call.view(receiver.measuring(argument0))
                    },
                    member(
                        """
                        func containerRelativeFrame(_ axes: Axis.Set,
                        count: Int = 1, span: Int = 1, spacing: Double = 0,
                        alignment: Alignment = .center) -> some View
                        """
                    ) { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: Axis.Set.self)
                        let argument1 = try call.argument(1, as: Int.self)
                        let argument2 = try call.argument(2, as: Int.self)
                        let argument3 = try call.argument(3, as: Double.self)
                        let argument4 = try call.argument(4, as: Alignment.self)
                        return call.view(
                            receiver.containerRelativeFrame(
                                argument0, count: argument1, span: argument2, spacing: argument3, alignment: argument4))
                    },
                ]
            },
            NativeDeclaration("extension View") {
                [
                    member("func padding(_ insets: EdgeInsets) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: EdgeInsets.self)
                        return call.view(receiver.padding(argument0))
                    },
                    member("func padding(_ edges: Edge.Set = .all, _ length: Double? = nil) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: Edge.Set.self)
                        let argument1 = try call.argument(1, as: Double?.self)
                        return call.view(receiver.padding(argument0, argument1))
                    },
                    member("func padding(_ length: Double) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: Double.self)
                        return call.view(receiver.padding(argument0))
                    },
                    member(
                        """
                        func frame(width: Double? = nil, height: Double? = nil,
                        alignment: Alignment = .center) -> some View
                        """
                    ) { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: Double?.self)
                        let argument1 = try call.argument(1, as: Double?.self)
                        let argument2 = try call.argument(2, as: Alignment.self)
                        return call.view(receiver.frame(width: argument0, height: argument1, alignment: argument2))
                    },
                    member(
                        """
                        func frame(minWidth: Double? = nil,
                        idealWidth: Double? = nil, maxWidth: Double? = nil,
                        minHeight: Double? = nil, idealHeight: Double? = nil,
                        maxHeight: Double? = nil, alignment: Alignment = .center) -> some View
                        """
                    ) { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: Double?.self)
                        let argument1 = try call.argument(1, as: Double?.self)
                        let argument2 = try call.argument(2, as: Double?.self)
                        let argument3 = try call.argument(3, as: Double?.self)
                        let argument4 = try call.argument(4, as: Double?.self)
                        let argument5 = try call.argument(5, as: Double?.self)
                        let argument6 = try call.argument(6, as: Alignment.self)
                        return call.view(
                            receiver.frame(
                                minWidth: argument0, idealWidth: argument1, maxWidth: argument2, minHeight: argument3,
                                idealHeight: argument4, maxHeight: argument5, alignment: argument6))
                    },
                    member("func fixedSize(horizontal: Bool = true, vertical: Bool = true) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: Bool.self)
                        let argument1 = try call.argument(1, as: Bool.self)
                        return call.view(receiver.fixedSize(horizontal: argument0, vertical: argument1))
                    },
                    member("func aspectRatio(_ ratio: Double? = nil, contentMode: ContentMode) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: Double?.self)
                        let argument1 = try call.argument(1, as: ContentMode.self)
                        return call.view(receiver.aspectRatio(argument0, contentMode: argument1))
                    },
                    member("func aspectRatio(_ size: CGSize, contentMode: ContentMode) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: Size2D.self)
                        let argument1 = try call.argument(1, as: ContentMode.self)
                        return call.view(receiver.aspectRatio(argument0, contentMode: argument1))
                    },
                    member("func scaledToFit() -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        return call.view(receiver.scaledToFit())
                    },
                    member("func scaledToFill() -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        return call.view(receiver.scaledToFill())
                    },
                    member("func layoutPriority(_ value: Double) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: Double.self)
                        return call.view(receiver.layoutPriority(argument0))
                    },
                    member("func zIndex(_ value: Double) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: Double.self)
                        return call.view(receiver.zIndex(argument0))
                    },
                    member("func position(_ position: CGPoint) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: Point2D.self)
                        return call.view(receiver.position(argument0))
                    },
                    member("func position(x: Double = 0, y: Double = 0) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: Double.self)
                        let argument1 = try call.argument(1, as: Double.self)
                        return call.view(receiver.position(x: argument0, y: argument1))
                    },
                ]
            },
            NativeDeclaration("struct ProposedViewSize: Equatable, Sendable") {
                [
                    member("var width: Double?") { call in
                        let receiver = try call.receiver(as: ProposedViewSize.self)
                        return try call.result(receiver.width)
                    } set: { call in
                        var receiver = try call.receiver(as: ProposedViewSize.self)
                        receiver.width = try call.argument(0, as: Double?.self)
                        call.receiver = try call.result(receiver)
                    },
                    member("var height: Double?") { call in
                        let receiver = try call.receiver(as: ProposedViewSize.self)
                        return try call.result(receiver.height)
                    } set: { call in
                        var receiver = try call.receiver(as: ProposedViewSize.self)
                        receiver.height = try call.argument(0, as: Double?.self)
                        call.receiver = try call.result(receiver)
                    },
                    member("static var zero: Self") { call in try call.result(ProposedViewSize.zero) },
                    member("static var unspecified: Self") { call in try call.result(ProposedViewSize.unspecified) },
                    member("static var infinity: Self") { call in try call.result(ProposedViewSize.infinity) },
                    member("init(width: Double?, height: Double?)") { call in
                        let argument0 = try call.argument(0, as: Double?.self)
                        let argument1 = try call.argument(1, as: Double?.self)
                        return try call.result(ProposedViewSize(width: argument0, height: argument1))
                    },
                    member("init(_ size: CGSize)") { call in
                        let argument0 = try call.argument(0, as: Size2D.self)
                        return try call.result(ProposedViewSize(argument0))
                    },
                    member(
                        """
                        func replacingUnspecifiedDimensions(by size: CGSize = CGSize(width: 10,
                        height: 10)) -> CGSize
                        """
                    ) { call in
                        let receiver = try call.receiver(as: ProposedViewSize.self)
                        let argument0 = try call.argument(0, as: Size2D.self)
                        return try call.result(receiver.replacingUnspecifiedDimensions(by: argument0))
                    },
                ]
            },
            NativeDeclaration("struct LayoutSubview: Equatable") {
                [
                    member("var priority: Double") { call in
                        let receiver = try call.receiver(as: LayoutSubview.self)
                        return try call.result(receiver.priority)
                    },
                    member("var spacing: ViewSpacing") { call in
                        let receiver = try call.receiver(as: LayoutSubview.self)
                        return try call.result(receiver.spacing)
                    },
                    member("func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize") { call in
                        let receiver = try call.receiver(as: LayoutSubview.self)
                        let argument0 = try call.argument(0, as: ProposedViewSize.self)
                        return try call.result(receiver.sizeThatFits(argument0))
                    },
                    member("func dimensions(in proposal: ProposedViewSize) -> ViewDimensions") { call in
                        let receiver = try call.receiver(as: LayoutSubview.self)
                        let argument0 = try call.argument(0, as: ProposedViewSize.self)
                        return try call.result(receiver.dimensions(in: argument0))
                    },
                    member(
                        """
                        func place(at position: CGPoint, anchor: UnitPoint = .topLeading,
                        proposal: ProposedViewSize)
                        """
                    ) { call in
                        let receiver = try call.receiver(as: LayoutSubview.self)
                        let argument0 = try call.argument(0, as: Point2D.self)
                        let argument1 = try call.argument(1, as: UnitPoint.self)
                        let argument2 = try call.argument(2, as: ProposedViewSize.self)
                        receiver.place(at: argument0, anchor: argument1, proposal: argument2)
                        return .void
                    },
                    member("func value<Value>(for key: some Hashable, orElse fallback: Value) -> Value") { call in
                        let receiver = try call.receiver(as: LayoutSubview.self)
                        let argument0 = try call.argument(0, as: EvaluatedValue.self)
                        let argument1 = try call.argument(1, as: EvaluatedValue.self)
                        return try call.result(receiver.value(for: argument0, orElse: argument1))
                    },
                    member("static func == (first: LayoutSubview, second: LayoutSubview) -> Bool") { call in
                        let argument0 = try call.argument(0, as: LayoutSubview.self)
                        let argument1 = try call.argument(1, as: LayoutSubview.self)
                        return try call.result(argument0 == argument1)
                    },
                ]
            },
            NativeDeclaration("struct ViewSpacing: Sendable") {
                [
                    member("init()") { call in
                        return try call.result(ViewSpacing())
                    },
                    member("func distance(to next: ViewSpacing, along axis: Axis) -> Double") { call in
                        let receiver = try call.receiver(as: ViewSpacing.self)
                        let argument0 = try call.argument(0, as: ViewSpacing.self)
                        let argument1 = try call.argument(1, as: Axis.self)
                        return try call.result(receiver.distance(to: argument0, along: argument1))
                    },
                ]
            },
            NativeDeclaration("extension View") {
                [
                    member(
                        """
                        func arranged(size: @escaping (ProposedViewSize,
                        [LayoutSubview]) -> CGSize, place: @escaping (CGRect,
                        ProposedViewSize, [LayoutSubview]) -> Void) -> some View
                        """
                    ) { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = {
                            @MainActor [callback = call.callback(0)] (value0: ProposedViewSize, value1: [LayoutSubview])
                                -> Size2D in
                            callback.result([value0, value1])
                        }
                        let argument1 = {
                            @MainActor [callback = call.callback(1)]
                            (value0: Rect2D, value1: ProposedViewSize, value2: [LayoutSubview]) -> Void in
                            callback.perform([value0, value1, value2])
                        }
                        return call.view(receiver.arranged(size: argument0, place: argument1))
                    },
                    member("func layoutValue<Value>(_ value: Value, for key: some Hashable) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: EvaluatedValue.self)
                        let argument1 = try call.argument(1, as: EvaluatedValue.self)
                        return call.view(receiver.layoutValue(argument0, for: argument1))
                    },
                ]
            },
            NativeDeclaration("struct SafeAreaRegions: OptionSet, Sendable") {
                [
                    member("var rawValue: Int8") { call in
                        let receiver = try call.receiver(as: SafeAreaRegions.self)
                        return try call.result(receiver.rawValue)
                    },
                    member("init(rawValue: Int8)") { call in
                        let argument0 = try call.argument(0, as: Int8.self)
                        return try call.result(SafeAreaRegions(rawValue: argument0))
                    },
                    member("static var container: Self") { call in try call.result(SafeAreaRegions.container) },
                    member("static var keyboard: Self") { call in try call.result(SafeAreaRegions.keyboard) },
                    member("static var all: Self") { call in try call.result(SafeAreaRegions.all) },
                ]
            },
            NativeDeclaration("extension View") {
                [
                    member(
                        """
                        func ignoresSafeArea(_ regions: SafeAreaRegions = .all,
                        edges: Edge.Set = .all) -> some View
                        """
                    ) { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: SafeAreaRegions.self)
                        let argument1 = try call.argument(1, as: Edge.Set.self)
                        return call.view(receiver.ignoresSafeArea(argument0, edges: argument1))
                    },
                    member("func edgesIgnoringSafeArea(_ edges: Edge.Set) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: Edge.Set.self)
                        return call.view(receiver.edgesIgnoringSafeArea(argument0))
                    },
                    member(
                        """
                        func safeAreaInset(edge: VerticalEdge,
                        alignment: HorizontalAlignment = .center,
                        spacing: Double? = nil, @ViewBuilder content: () -> some View) -> some View
                        """
                    ) { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: VerticalEdge.self)
                        let argument1 = try call.argument(1, as: HorizontalAlignment.self)
                        let argument2 = try call.argument(2, as: Double?.self)
                        let argument3 = { @MainActor [callback = call.callback(3)] () -> BridgedView in
                            callback.result([])
                        }
                        return call.view(
                            receiver.safeAreaInset(
                                edge: argument0, alignment: argument1, spacing: argument2, content: argument3))
                    },
                    member(
                        """
                        func safeAreaInset(edge: HorizontalEdge,
                        alignment: VerticalAlignment = .center,
                        spacing: Double? = nil, @ViewBuilder content: () -> some View) -> some View
                        """
                    ) { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: HorizontalEdge.self)
                        let argument1 = try call.argument(1, as: VerticalAlignment.self)
                        let argument2 = try call.argument(2, as: Double?.self)
                        let argument3 = { @MainActor [callback = call.callback(3)] () -> BridgedView in
                            callback.result([])
                        }
                        return call.view(
                            receiver.safeAreaInset(
                                edge: argument0, alignment: argument1, spacing: argument2, content: argument3))
                    },
                    member("func safeAreaPadding(_ edges: Edge.Set = .all, _ length: Double? = nil) -> some View") {
                        call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: Edge.Set.self)
                        let argument1 = try call.argument(1, as: Double?.self)
                        return call.view(receiver.safeAreaPadding(argument0, argument1))
                    },
                ]
            },
            NativeDeclaration("struct UnitPoint: Hashable, Sendable") {
                [
                    member("var x: Double") { call in
                        let receiver = try call.receiver(as: UnitPoint.self)
                        return try call.result(receiver.x)
                    } set: { call in
                        var receiver = try call.receiver(as: UnitPoint.self)
                        receiver.x = try call.argument(0, as: Double.self)
                        call.receiver = try call.result(receiver)
                    },
                    member("var y: Double") { call in
                        let receiver = try call.receiver(as: UnitPoint.self)
                        return try call.result(receiver.y)
                    } set: { call in
                        var receiver = try call.receiver(as: UnitPoint.self)
                        receiver.y = try call.argument(0, as: Double.self)
                        call.receiver = try call.result(receiver)
                    },
                    member("init(x: Double = 0, y: Double = 0)") { call in
                        let argument0 = try call.argument(0, as: Double.self)
                        let argument1 = try call.argument(1, as: Double.self)
                        return try call.result(UnitPoint(x: argument0, y: argument1))
                    },
                    member("static var zero: UnitPoint") { call in try call.result(UnitPoint.zero) },
                    member("static var topLeading: UnitPoint") { call in try call.result(UnitPoint.topLeading) },
                    member("static var top: UnitPoint") { call in try call.result(UnitPoint.top) },
                    member("static var topTrailing: UnitPoint") { call in try call.result(UnitPoint.topTrailing) },
                    member("static var leading: UnitPoint") { call in try call.result(UnitPoint.leading) },
                    member("static var center: UnitPoint") { call in try call.result(UnitPoint.center) },
                    member("static var trailing: UnitPoint") { call in try call.result(UnitPoint.trailing) },
                    member("static var bottomLeading: UnitPoint") { call in try call.result(UnitPoint.bottomLeading) },
                    member("static var bottom: UnitPoint") { call in try call.result(UnitPoint.bottom) },
                    member("static var bottomTrailing: UnitPoint") { call in try call.result(UnitPoint.bottomTrailing)
                    },
                ]
            },
            NativeDeclaration("struct Angle: Hashable, Comparable, Sendable") {
                [
                    member("var radians: Double") { call in
                        let receiver = try call.receiver(as: Angle.self)
                        return try call.result(receiver.radians)
                    } set: { call in
                        var receiver = try call.receiver(as: Angle.self)
                        receiver.radians = try call.argument(0, as: Double.self)
                        call.receiver = try call.result(receiver)
                    },
                    member("init(radians: Double = 0)") { call in
                        let argument0 = try call.argument(0, as: Double.self)
                        return try call.result(Angle(radians: argument0))
                    },
                    member("init(degrees: Double)") { call in
                        let argument0 = try call.argument(0, as: Double.self)
                        return try call.result(Angle(degrees: argument0))
                    },
                    member("var degrees: Double") { call in
                        let receiver = try call.receiver(as: Angle.self)
                        return try call.result(receiver.degrees)
                    } set: { call in
                        var receiver = try call.receiver(as: Angle.self)
                        receiver.degrees = try call.argument(0, as: Double.self)
                        call.receiver = try call.result(receiver)
                    },
                    member("static var zero: Angle") { call in try call.result(Angle.zero) },
                    member("static func radians(_ radians: Double) -> Angle") { call in
                        let argument0 = try call.argument(0, as: Double.self)
                        return try call.result(Angle.radians(argument0))
                    },
                    member("static func degrees(_ degrees: Double) -> Angle") { call in
                        let argument0 = try call.argument(0, as: Double.self)
                        return try call.result(Angle.degrees(argument0))
                    },
                    member("static func < (first: Angle, second: Angle) -> Bool") { call in
                        let argument0 = try call.argument(0, as: Angle.self)
                        let argument1 = try call.argument(1, as: Angle.self)
                        return try call.result(argument0 < argument1)
                    },
                    member("static func + (first: Angle, second: Angle) -> Angle") { call in
                        let argument0 = try call.argument(0, as: Angle.self)
                        let argument1 = try call.argument(1, as: Angle.self)
                        return try call.result(argument0 + argument1)
                    },
                    member("static func - (first: Angle, second: Angle) -> Angle") { call in
                        let argument0 = try call.argument(0, as: Angle.self)
                        let argument1 = try call.argument(1, as: Angle.self)
                        return try call.result(argument0 - argument1)
                    },
                    member("static func * (angle: Angle, factor: Double) -> Angle") { call in
                        let argument0 = try call.argument(0, as: Angle.self)
                        let argument1 = try call.argument(1, as: Double.self)
                        return try call.result(argument0 * argument1)
                    },
                    member("static func / (angle: Angle, divisor: Double) -> Angle") { call in
                        let argument0 = try call.argument(0, as: Angle.self)
                        let argument1 = try call.argument(1, as: Double.self)
                        return try call.result(argument0 / argument1)
                    },
                ]
            },
            NativeDeclaration("struct ViewDimensions") {
                [
                    member("var width: Double") { call in
                        let receiver = try call.receiver(as: ViewDimensions.self)
                        return try call.result(receiver.width)
                    },
                    member("var height: Double") { call in
                        let receiver = try call.receiver(as: ViewDimensions.self)
                        return try call.result(receiver.height)
                    },
                    member("subscript(_ guide: HorizontalAlignment) -> Double") { call in
                        let receiver = try call.receiver(as: ViewDimensions.self)
                        let argument0 = try call.argument(0, as: HorizontalAlignment.self)
                        return try call.result(receiver[argument0])
                    },
                    member("subscript(_ guide: VerticalAlignment) -> Double") { call in
                        let receiver = try call.receiver(as: ViewDimensions.self)
                        let argument0 = try call.argument(0, as: VerticalAlignment.self)
                        return try call.result(receiver[argument0])
                    },
                    member("subscript(explicit guide: HorizontalAlignment) -> Double?") { call in
                        let receiver = try call.receiver(as: ViewDimensions.self)
                        let argument0 = try call.argument(0, as: HorizontalAlignment.self)
                        return try call.result(receiver[explicit: argument0])
                    },
                    member("subscript(explicit guide: VerticalAlignment) -> Double?") { call in
                        let receiver = try call.receiver(as: ViewDimensions.self)
                        let argument0 = try call.argument(0, as: VerticalAlignment.self)
                        return try call.result(receiver[explicit: argument0])
                    },
                ]
            },
            NativeDeclaration("extension View") {
                [
                    member(
                        """
                        func alignmentGuide(_ guide: HorizontalAlignment,
                        computeValue: @escaping (ViewDimensions) -> Double) -> some View
                        """
                    ) { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: HorizontalAlignment.self)
                        let argument1 = { @MainActor [callback = call.callback(1)] (value0: ViewDimensions) -> Double in
                            callback.result([value0])
                        }
                        return call.view(receiver.alignmentGuide(argument0, computeValue: argument1))
                    },
                    member(
                        """
                        func alignmentGuide(_ guide: VerticalAlignment,
                        computeValue: @escaping (ViewDimensions) -> Double) -> some View
                        """
                    ) { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: VerticalAlignment.self)
                        let argument1 = { @MainActor [callback = call.callback(1)] (value0: ViewDimensions) -> Double in
                            callback.result([value0])
                        }
                        return call.view(receiver.alignmentGuide(argument0, computeValue: argument1))
                    },
                ]
            },
        ]
    }
}

extension HorizontalAlignment: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "HorizontalAlignment" }
}

extension VerticalAlignment: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "VerticalAlignment" }
}

extension Alignment: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "Alignment" }
}

extension Axis: NativeEnum {
    package nonisolated static var nativeTypeName: String { "Axis" }
    package static var nativeCases: [(name: String, value: Self)] {
        [("horizontal", .horizontal), ("vertical", .vertical)]
    }
}

extension Axis.Set: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "Axis.Set" }
}

extension Edge: NativeEnum {
    package nonisolated static var nativeTypeName: String { "Edge" }
    package static var nativeCases: [(name: String, value: Self)] {
        [("top", .top), ("leading", .leading), ("bottom", .bottom), ("trailing", .trailing)]
    }
}

extension Edge.Set: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "Edge.Set" }
}

extension VerticalEdge: NativeEnum {
    package nonisolated static var nativeTypeName: String { "VerticalEdge" }
    package static var nativeCases: [(name: String, value: Self)] { [("top", .top), ("bottom", .bottom)] }
}

extension VerticalEdge.Set: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "VerticalEdge.Set" }
}

extension HorizontalEdge: NativeEnum {
    package nonisolated static var nativeTypeName: String { "HorizontalEdge" }
    package static var nativeCases: [(name: String, value: Self)] { [("leading", .leading), ("trailing", .trailing)] }
}

extension EdgeInsets: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "EdgeInsets" }
}

extension ContentMode: NativeEnum {
    package nonisolated static var nativeTypeName: String { "ContentMode" }
    package static var nativeCases: [(name: String, value: Self)] { [("fit", .fit), ("fill", .fill)] }
}

extension GeometryReader: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "GeometryReader" }
}

extension GeometryProxy: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "GeometryProxy" }
}

extension CoordinateSpace: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "CoordinateSpace" }
}

extension ProposedViewSize: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "ProposedViewSize" }
}

extension LayoutSubview: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "LayoutSubview" }
}

extension ViewSpacing: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "ViewSpacing" }
}

extension SafeAreaRegions: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "SafeAreaRegions" }
}

extension UnitPoint: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "UnitPoint" }
}

extension Angle: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "Angle" }
}

extension ViewDimensions: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "ViewDimensions" }
}
