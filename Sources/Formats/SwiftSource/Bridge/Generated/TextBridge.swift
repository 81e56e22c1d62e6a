// Written by 'make generate' from the public declarations in Sources/Runtime.

import StoryboxEvaluator
import StoryboxScreens
import StoryboxStore
@_spi(Portable) import StoryboxUI

enum TextBridge: GeneratedPart {
    static var globals: [NativeMember] { [] }

    nonisolated static var plainEnums: [NativeMember] {
        [
            NativeMember("enum TextAlignment: CaseIterable, Sendable { case leading, center, trailing }")
        ]
    }

    static var declarations: [NativeDeclaration] {
        [
            NativeDeclaration(
                "struct Font: Hashable, Sendable",
                nested: [
                    NativeDeclaration("enum Weight: String, CaseIterable, Sendable") {
                        [
                            NativeMember("case ultraLight, thin, light, regular, medium, semibold, bold, heavy, black")
                        ]
                    },
                    NativeDeclaration("enum TextStyle: String, CaseIterable, Sendable") {
                        [
                            NativeMember("case largeTitle"),
                            NativeMember("case title = \"title1\""),
                            NativeMember("case title2, title3, headline, subheadline, body, callout, footnote"),
                            NativeMember("case caption = \"caption1\""),
                            NativeMember("case caption2"),
                        ]
                    },
                    NativeDeclaration("enum Design: Sendable") {
                        [
                            NativeMember("case `default`, monospaced, rounded, serif")
                        ]
                    },
                    NativeDeclaration("enum Leading: Sendable") {
                        [
                            NativeMember("case standard, tight, loose")
                        ]
                    },
                ]
            ) {
                [
                    member("init(token: String)") { call in
                        let argument0 = try call.argument(0, as: String.self)
                        return try call.result(Font(token: argument0))
                    },
                    member("static var largeTitle: Font") { call in try call.result(Font.largeTitle) },
                    member("static var title: Font") { call in try call.result(Font.title) },
                    member("static var title2: Font") { call in try call.result(Font.title2) },
                    member("static var title3: Font") { call in try call.result(Font.title3) },
                    member("static var headline: Font") { call in try call.result(Font.headline) },
                    member("static var subheadline: Font") { call in try call.result(Font.subheadline) },
                    member("static var body: Font") { call in try call.result(Font.body) },
                    member("static var callout: Font") { call in try call.result(Font.callout) },
                    member("static var footnote: Font") { call in try call.result(Font.footnote) },
                    member("static var caption: Font") { call in try call.result(Font.caption) },
                    member("static var caption2: Font") { call in try call.result(Font.caption2) },
                    member(
                        """
                        static func system(_ style: TextStyle,
                        design: Design? = nil, weight: Weight? = nil) -> Font
                        """
                    ) { call in
                        let argument0 = try call.argument(0, as: Font.TextStyle.self)
                        let argument1 = try call.argument(1, as: Font.Design?.self)
                        let argument2 = try call.argument(2, as: Font.Weight?.self)
                        return try call.result(Font.system(argument0, design: argument1, weight: argument2))
                    },
                    member("static func system(size: Double, weight: Weight? = nil, design: Design? = nil) -> Font") {
                        call in
                        let argument0 = try call.argument(0, as: Double.self)
                        let argument1 = try call.argument(1, as: Font.Weight?.self)
                        let argument2 = try call.argument(2, as: Font.Design?.self)
                        return try call.result(Font.system(size: argument0, weight: argument1, design: argument2))
                    },
                    member(
                        """
                        static func custom(_ name: String, size: Double,
                        relativeTo style: TextStyle = .body) -> Font
                        """
                    ) { call in
                        let argument0 = try call.argument(0, as: String.self)
                        let argument1 = try call.argument(1, as: Double.self)
                        let argument2 = try call.argument(2, as: Font.TextStyle.self)
                        return try call.result(Font.custom(argument0, size: argument1, relativeTo: argument2))
                    },
                    member("static func custom(_ name: String, fixedSize: Double) -> Font") { call in
                        let argument0 = try call.argument(0, as: String.self)
                        let argument1 = try call.argument(1, as: Double.self)
                        return try call.result(Font.custom(argument0, fixedSize: argument1))
                    },
                    member("func weight(_ weight: Weight?) -> Font") { call in
                        let receiver = try call.receiver(as: Font.self)
                        let argument0 = try call.argument(0, as: Font.Weight?.self)
                        return try call.result(receiver.weight(argument0))
                    },
                    member("func bold() -> Font") { call in
                        let receiver = try call.receiver(as: Font.self)
                        return try call.result(receiver.bold())
                    },
                    member("func italic() -> Font") { call in
                        let receiver = try call.receiver(as: Font.self)
                        return try call.result(receiver.italic())
                    },
                    member("func monospaced() -> Font") { call in
                        let receiver = try call.receiver(as: Font.self)
                        return try call.result(receiver.monospaced())
                    },
                    member("func monospacedDigit() -> Font") { call in
                        let receiver = try call.receiver(as: Font.self)
                        return try call.result(receiver.monospacedDigit())
                    },
                    member("func leading(_ leading: Leading) -> Font") { call in
                        let receiver = try call.receiver(as: Font.self)
                        let argument0 = try call.argument(0, as: Font.Leading.self)
                        return try call.result(receiver.leading(argument0))
                    },
                ]
            },
            NativeDeclaration(
                "struct LocalizedStringKey: Hashable, Sendable, ExpressibleByStringInterpolation",
                nested: [
                    NativeDeclaration("struct StringInterpolation: StringInterpolationProtocol, Sendable") {
                        [
                            member("init(literalCapacity: Int, interpolationCount: Int)") { call in
                                let argument0 = try call.argument(0, as: Int.self)
                                let argument1 = try call.argument(1, as: Int.self)
                                return try call.result(
                                    LocalizedStringKey.StringInterpolation(
                                        literalCapacity: argument0, interpolationCount: argument1))
                            },
                            member("mutating func appendLiteral(_ literal: String)") { call in
                                var receiver = try call.receiver(as: LocalizedStringKey.StringInterpolation.self)
                                let argument0 = try call.argument(0, as: String.self)
                                receiver.appendLiteral(argument0)
                                call.receiver = try call.result(receiver)
                                return .void
                            },
                            member("mutating func appendInterpolation(_ text: some StringProtocol)") { call in
                                var receiver = try call.receiver(as: LocalizedStringKey.StringInterpolation.self)
                                let argument0 = try call.argument(0, as: String.self)
                                receiver.appendInterpolation(argument0)
                                call.receiver = try call.result(receiver)
                                return .void
                            },
                            member("mutating func appendInterpolation(_ text: Text)") { call in
                                var receiver = try call.receiver(as: LocalizedStringKey.StringInterpolation.self)
                                let argument0 = try call.argument(0, as: Text.self)
                                receiver.appendInterpolation(argument0)
                                call.receiver = try call.result(receiver)
                                return .void
                            },
                            member("@_disfavoredOverload mutating func appendInterpolation(_ image: Image)") { call in
                                var receiver = try call.receiver(as: LocalizedStringKey.StringInterpolation.self)
                                let argument0 = try call.argument(0, as: Image.self)
                                receiver.appendInterpolation(argument0)
                                call.receiver = try call.result(receiver)
                                return .void
                            },
                            member("mutating func appendInterpolation(_ date: Date, style: Text.DateStyle)") { call in
                                var receiver = try call.receiver(as: LocalizedStringKey.StringInterpolation.self)
                                let argument0 = try call.argument(0, as: Date.self)
                                let argument1 = try call.argument(1, as: Text.DateStyle.self)
                                receiver.appendInterpolation(argument0, style: argument1)
                                call.receiver = try call.result(receiver)
                                return .void
                            },
                            member(
                                """
                                mutating func appendInterpolation(_ count: some BinaryInteger,
                                specifier: String = "%lld")
                                """
                            ) { call in
                                var receiver = try call.receiver(as: LocalizedStringKey.StringInterpolation.self)
                                let argument0 = try call.argument(0, as: Int.self)
                                let argument1 = try call.argument(1, as: String.self)
                                receiver.appendInterpolation(argument0, specifier: argument1)
                                call.receiver = try call.result(receiver)
                                return .void
                            },
                            member(
                                """
                                mutating func appendInterpolation(_ number: some BinaryFloatingPoint,
                                specifier: String = "%lf")
                                """
                            ) { call in
                                var receiver = try call.receiver(as: LocalizedStringKey.StringInterpolation.self)
                                let argument0 = try call.argument(0, as: Double.self)
                                let argument1 = try call.argument(1, as: String.self)
                                receiver.appendInterpolation(argument0, specifier: argument1)
                                call.receiver = try call.result(receiver)
                                return .void
                            },
                        ]
                    }
                ]
            ) {
                [
                    member("init(_ key: String)") { call in
                        let argument0 = try call.argument(0, as: String.self)
                        return try call.result(LocalizedStringKey(argument0))
                    },
                    member("init(stringLiteral key: String)") { call in
                        let argument0 = try call.argument(0, as: String.self)
                        return try call.result(LocalizedStringKey(stringLiteral: argument0))
                    },
                    member("init(stringInterpolation: StringInterpolation)") { call in
                        let argument0 = try call.argument(0, as: LocalizedStringKey.StringInterpolation.self)
                        return try call.result(LocalizedStringKey(stringInterpolation: argument0))
                    },
                ]
            },
            NativeDeclaration(
                "struct Text: Hashable, Sendable",
                nested: [
                    NativeDeclaration("enum TruncationMode: Sendable") {
                        [
                            NativeMember("case head, middle, tail")
                        ]
                    },
                    NativeDeclaration("enum Case: Sendable") {
                        [
                            NativeMember("case uppercase, lowercase")
                        ]
                    },
                    NativeDeclaration("enum DateStyle: Sendable") {
                        [
                            NativeMember("case date, time, relative, offset, timer")
                        ]
                    },
                ]
            ) {
                [
                    member(
                        """
                        init(_ key: LocalizedStringKey, tableName: String? = nil,
                        bundle: @autoclosure () -> Any? = nil,
                        comment: StaticString? = nil)
                        """
                    ) { call in
                        let argument0 = try call.argument(0, as: LocalizedStringKey.self)
                        let argument1 = try call.argument(1, as: String?.self)
                        let argument2 = ResourceBundle?.none
                        let argument3 = StaticString?.none
                        return try call.result(
                            Text(argument0, tableName: argument1, bundle: argument2, comment: argument3))
                    },
                    member("@_disfavoredOverload init(_ content: some StringProtocol)") { call in
                        let argument0 = try call.argument(0, as: String.self)
                        return try call.result(Text(argument0))
                    },
                    member("init(verbatim content: String)") { call in
                        let argument0 = try call.argument(0, as: String.self)
                        return try call.result(Text(verbatim: argument0))
                    },
                    member("@_disfavoredOverload init(_ image: Image)") { call in
                        let argument0 = try call.argument(0, as: Image.self)
                        return try call.result(Text(argument0))
                    },
                    member("init(_ date: Date, style: DateStyle)") { call in
                        let argument0 = try call.argument(0, as: Date.self)
                        let argument1 = try call.argument(1, as: Text.DateStyle.self)
                        return try call.result(Text(argument0, style: argument1))
                    },
                    member("init(inLocale write: @escaping (String) -> String)") { call in
                        let argument0 = { @MainActor [callback = call.callback(0)] (value0: String) -> String in
                            callback.result([value0])
                        }
                        return try call.result(Text(inLocale: argument0))
                    },
                    member("static func + (first: Text, second: Text) -> Text") { call in
                        let argument0 = try call.argument(0, as: Text.self)
                        let argument1 = try call.argument(1, as: Text.self)
                        return try call.result(argument0 + argument1)
                    },
                    member("func font(_ font: Font?) -> Text") { call in
                        let receiver = try call.receiver(as: Text.self)
                        let argument0 = try call.argument(0, as: Font?.self)
                        return try call.result(receiver.font(argument0))
                    },
                    member("func fontWeight(_ weight: Font.Weight?) -> Text") { call in
                        let receiver = try call.receiver(as: Text.self)
                        let argument0 = try call.argument(0, as: Font.Weight?.self)
                        return try call.result(receiver.fontWeight(argument0))
                    },
                    member("func fontDesign(_ design: Font.Design?) -> Text") { call in
                        let receiver = try call.receiver(as: Text.self)
                        let argument0 = try call.argument(0, as: Font.Design?.self)
                        return try call.result(receiver.fontDesign(argument0))
                    },
                    member("func bold() -> Text") { call in
                        let receiver = try call.receiver(as: Text.self)
                        return try call.result(receiver.bold())
                    },
                    member("func bold(_ isActive: Bool) -> Text") { call in
                        let receiver = try call.receiver(as: Text.self)
                        let argument0 = try call.argument(0, as: Bool.self)
                        return try call.result(receiver.bold(argument0))
                    },
                    member("func italic() -> Text") { call in
                        let receiver = try call.receiver(as: Text.self)
                        return try call.result(receiver.italic())
                    },
                    member("func italic(_ isActive: Bool) -> Text") { call in
                        let receiver = try call.receiver(as: Text.self)
                        let argument0 = try call.argument(0, as: Bool.self)
                        return try call.result(receiver.italic(argument0))
                    },
                    member("func monospaced(_ isActive: Bool = true) -> Text") { call in
                        let receiver = try call.receiver(as: Text.self)
                        let argument0 = try call.argument(0, as: Bool.self)
                        return try call.result(receiver.monospaced(argument0))
                    },
                    member("func monospacedDigit() -> Text") { call in
                        let receiver = try call.receiver(as: Text.self)
                        return try call.result(receiver.monospacedDigit())
                    },
                    member("func foregroundColor(_ color: Color?) -> Text") { call in
                        let receiver = try call.receiver(as: Text.self)
                        let argument0 = try call.argument(0, as: Color?.self)
                        return try call.result(receiver.foregroundColor(argument0))
                    },
                    member("func foregroundStyle(_ style: some ShapeStyle) -> Text") { call in
                        let receiver = try call.receiver(as: Text.self)
                        let argument0 = try call.argument(0, as: SomeShapeStyle.self).base
                        return try call.result(receiver.foregroundStyle(argument0))
                    },
                    member("func highlighted(_ color: Color?) -> Text") { call in
                        let receiver = try call.receiver(as: Text.self)
                        let argument0 = try call.argument(0, as: Color?.self)
                        return try call.result(receiver.highlighted(argument0))
                    },
                    member("func underline(_ isActive: Bool = true, color: Color? = nil) -> Text") { call in
                        let receiver = try call.receiver(as: Text.self)
                        let argument0 = try call.argument(0, as: Bool.self)
                        let argument1 = try call.argument(1, as: Color?.self)
                        return try call.result(receiver.underline(argument0, color: argument1))
                    },
                    member("func strikethrough(_ isActive: Bool = true, color: Color? = nil) -> Text") { call in
                        let receiver = try call.receiver(as: Text.self)
                        let argument0 = try call.argument(0, as: Bool.self)
                        let argument1 = try call.argument(1, as: Color?.self)
                        return try call.result(receiver.strikethrough(argument0, color: argument1))
                    },
                    member("func kerning(_ kerning: Double) -> Text") { call in
                        let receiver = try call.receiver(as: Text.self)
                        let argument0 = try call.argument(0, as: Double.self)
                        return try call.result(receiver.kerning(argument0))
                    },
                    member("func tracking(_ tracking: Double) -> Text") { call in
                        let receiver = try call.receiver(as: Text.self)
                        let argument0 = try call.argument(0, as: Double.self)
                        return try call.result(receiver.tracking(argument0))
                    },
                    member("func baselineOffset(_ offset: Double) -> Text") { call in
                        let receiver = try call.receiver(as: Text.self)
                        let argument0 = try call.argument(0, as: Double.self)
                        return try call.result(receiver.baselineOffset(argument0))
                    },
                ]
            },
            NativeDeclaration("extension Text: View"),
            NativeDeclaration("extension View") {
                [
                    member("func font(_ font: Font?) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: Font?.self)
                        return call.view(receiver.font(argument0))
                    },
                    member("func fontWeight(_ weight: Font.Weight?) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: Font.Weight?.self)
                        return call.view(receiver.fontWeight(argument0))
                    },
                    member("func fontDesign(_ design: Font.Design?) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: Font.Design?.self)
                        return call.view(receiver.fontDesign(argument0))
                    },
                    member("func bold(_ isActive: Bool = true) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: Bool.self)
                        return call.view(receiver.bold(argument0))
                    },
                    member("func italic(_ isActive: Bool = true) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: Bool.self)
                        return call.view(receiver.italic(argument0))
                    },
                    member("func monospaced(_ isActive: Bool = true) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: Bool.self)
                        return call.view(receiver.monospaced(argument0))
                    },
                    member("func monospacedDigit() -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        return call.view(receiver.monospacedDigit())
                    },
                    member("func kerning(_ kerning: Double) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: Double.self)
                        return call.view(receiver.kerning(argument0))
                    },
                    member("func tracking(_ tracking: Double) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: Double.self)
                        return call.view(receiver.tracking(argument0))
                    },
                    member("func baselineOffset(_ offset: Double) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: Double.self)
                        return call.view(receiver.baselineOffset(argument0))
                    },
                    member("func underline(_ isActive: Bool = true, color: Color? = nil) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: Bool.self)
                        let argument1 = try call.argument(1, as: Color?.self)
                        return call.view(receiver.underline(argument0, color: argument1))
                    },
                    member("func strikethrough(_ isActive: Bool = true, color: Color? = nil) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: Bool.self)
                        let argument1 = try call.argument(1, as: Color?.self)
                        return call.view(receiver.strikethrough(argument0, color: argument1))
                    },
                    member("func lineLimit(_ number: Int?) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: Int?.self)
                        return call.view(receiver.lineLimit(argument0))
                    },
                    member("func lineLimit(_ limit: Int, reservesSpace: Bool) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: Int.self)
                        let argument1 = try call.argument(1, as: Bool.self)
                        return call.view(receiver.lineLimit(argument0, reservesSpace: argument1))
                    },
                    member("func lineLimit(_ limits: ClosedRange<Int>) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: ClosedRange<Int>.self)
                        return call.view(receiver.lineLimit(argument0))
                    },
                    member("func lineLimit(least: Int, most: Int?) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: Int.self)
                        let argument1 = try call.argument(1, as: Int?.self)
                        return call.view(receiver.lineLimit(least: argument0, most: argument1))
                    },
                    member("func lineSpacing(_ spacing: Double) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: Double.self)
                        return call.view(receiver.lineSpacing(argument0))
                    },
                    member("func multilineTextAlignment(_ alignment: TextAlignment) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: TextAlignment.self)
                        return call.view(receiver.multilineTextAlignment(argument0))
                    },
                    member("func truncationMode(_ mode: Text.TruncationMode) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: Text.TruncationMode.self)
                        return call.view(receiver.truncationMode(argument0))
                    },
                    member("func minimumScaleFactor(_ factor: Double) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: Double.self)
                        return call.view(receiver.minimumScaleFactor(argument0))
                    },
                    member("func textCase(_ textCase: Text.Case?) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: Text.Case?.self)
                        return call.view(receiver.textCase(argument0))
                    },
                    member("func redacted(reason: RedactionReasons) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: RedactionReasons.self)
                        return call.view(receiver.redacted(reason: argument0))
                    },
                    member("func unredacted() -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        return call.view(receiver.unredacted())
                    },
                    member("func privacySensitive(_ isSensitive: Bool = true) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: Bool.self)
                        return call.view(receiver.privacySensitive(argument0))
                    },
                ]
            },
            NativeDeclaration("extension EnvironmentValues") {
                [
                    member("var font: Font?") { call in
                        let receiver = try call.receiver(as: EnvironmentValues.self)
                        return try call.result(receiver.font)
                    } set: { call in
                        var receiver = try call.receiver(as: EnvironmentValues.self)
                        receiver.font = try call.argument(0, as: Font?.self)
                        call.receiver = try call.result(receiver)
                    },
                    member("var lineLimit: Int?") { call in
                        let receiver = try call.receiver(as: EnvironmentValues.self)
                        return try call.result(receiver.lineLimit)
                    } set: { call in
                        var receiver = try call.receiver(as: EnvironmentValues.self)
                        receiver.lineLimit = try call.argument(0, as: Int?.self)
                        call.receiver = try call.result(receiver)
                    },
                    member("var lineSpacing: Double") { call in
                        let receiver = try call.receiver(as: EnvironmentValues.self)
                        return try call.result(receiver.lineSpacing)
                    } set: { call in
                        var receiver = try call.receiver(as: EnvironmentValues.self)
                        receiver.lineSpacing = try call.argument(0, as: Double.self)
                        call.receiver = try call.result(receiver)
                    },
                    member("var multilineTextAlignment: TextAlignment") { call in
                        let receiver = try call.receiver(as: EnvironmentValues.self)
                        return try call.result(receiver.multilineTextAlignment)
                    } set: { call in
                        var receiver = try call.receiver(as: EnvironmentValues.self)
                        receiver.multilineTextAlignment = try call.argument(0, as: TextAlignment.self)
                        call.receiver = try call.result(receiver)
                    },
                    member("var truncationMode: Text.TruncationMode") { call in
                        let receiver = try call.receiver(as: EnvironmentValues.self)
                        return try call.result(receiver.truncationMode)
                    } set: { call in
                        var receiver = try call.receiver(as: EnvironmentValues.self)
                        receiver.truncationMode = try call.argument(0, as: Text.TruncationMode.self)
                        call.receiver = try call.result(receiver)
                    },
                    member("var minimumScaleFactor: Double") { call in
                        let receiver = try call.receiver(as: EnvironmentValues.self)
                        return try call.result(receiver.minimumScaleFactor)
                    } set: { call in
                        var receiver = try call.receiver(as: EnvironmentValues.self)
                        receiver.minimumScaleFactor = try call.argument(0, as: Double.self)
                        call.receiver = try call.result(receiver)
                    },
                    member("var textCase: Text.Case?") { call in
                        let receiver = try call.receiver(as: EnvironmentValues.self)
                        return try call.result(receiver.textCase)
                    } set: { call in
                        var receiver = try call.receiver(as: EnvironmentValues.self)
                        receiver.textCase = try call.argument(0, as: Text.Case?.self)
                        call.receiver = try call.result(receiver)
                    },
                    member("var redactionReasons: RedactionReasons") { call in
                        let receiver = try call.receiver(as: EnvironmentValues.self)
                        return try call.result(receiver.redactionReasons)
                    } set: { call in
                        var receiver = try call.receiver(as: EnvironmentValues.self)
                        receiver.redactionReasons = try call.argument(0, as: RedactionReasons.self)
                        call.receiver = try call.result(receiver)
                    },
                    member("var imageScale: Image.Scale") { call in
                        let receiver = try call.receiver(as: EnvironmentValues.self)
                        return try call.result(receiver.imageScale)
                    } set: { call in
                        var receiver = try call.receiver(as: EnvironmentValues.self)
                        receiver.imageScale = try call.argument(0, as: Image.Scale.self)
                        call.receiver = try call.result(receiver)
                    },
                ]
            },
            NativeDeclaration("enum TextAlignment: CaseIterable, Sendable") {
                [
                    NativeMember("case leading, center, trailing")
                ]
            },
            NativeDeclaration("struct RedactionReasons: OptionSet, Sendable") {
                [
                    member("var rawValue: Int") { call in
                        let receiver = try call.receiver(as: RedactionReasons.self)
                        return try call.result(receiver.rawValue)
                    },
                    member("init(rawValue: Int)") { call in
                        let argument0 = try call.argument(0, as: Int.self)
                        return try call.result(RedactionReasons(rawValue: argument0))
                    },
                    member("static var placeholder: Self") { call in try call.result(RedactionReasons.placeholder) },
                    member("static var privacy: Self") { call in try call.result(RedactionReasons.privacy) },
                ]
            },
        ]
    }
}

extension Font: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "Font" }
}

extension Font.Weight: NativeEnum {
    package nonisolated static var nativeTypeName: String { "Font.Weight" }
    package static var nativeCases: [(name: String, value: Self)] {
        [
            ("ultraLight", .ultraLight), ("thin", .thin), ("light", .light), ("regular", .regular), ("medium", .medium),
            ("semibold", .semibold), ("bold", .bold), ("heavy", .heavy), ("black", .black),
        ]
    }
}

extension Font.TextStyle: NativeEnum {
    package nonisolated static var nativeTypeName: String { "Font.TextStyle" }
    package static var nativeCases: [(name: String, value: Self)] {
        [
            ("largeTitle", .largeTitle), ("title", .title), ("title2", .title2), ("title3", .title3),
            ("headline", .headline), ("subheadline", .subheadline), ("body", .body), ("callout", .callout),
            ("footnote", .footnote), ("caption", .caption), ("caption2", .caption2),
        ]
    }
}

extension Font.Design: NativeEnum {
    package nonisolated static var nativeTypeName: String { "Font.Design" }
    package static var nativeCases: [(name: String, value: Self)] {
        [("default", .default), ("monospaced", .monospaced), ("rounded", .rounded), ("serif", .serif)]
    }
}

extension Font.Leading: NativeEnum {
    package nonisolated static var nativeTypeName: String { "Font.Leading" }
    package static var nativeCases: [(name: String, value: Self)] {
        [("standard", .standard), ("tight", .tight), ("loose", .loose)]
    }
}

extension LocalizedStringKey: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "LocalizedStringKey" }
}

extension LocalizedStringKey.StringInterpolation: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "LocalizedStringKey.StringInterpolation" }
}

extension Text: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "Text" }
}

extension Text.TruncationMode: NativeEnum {
    package nonisolated static var nativeTypeName: String { "Text.TruncationMode" }
    package static var nativeCases: [(name: String, value: Self)] {
        [("head", .head), ("middle", .middle), ("tail", .tail)]
    }
}

extension Text.Case: NativeEnum {
    package nonisolated static var nativeTypeName: String { "Text.Case" }
    package static var nativeCases: [(name: String, value: Self)] {
        [("uppercase", .uppercase), ("lowercase", .lowercase)]
    }
}

extension Text.DateStyle: NativeEnum {
    package nonisolated static var nativeTypeName: String { "Text.DateStyle" }
    package static var nativeCases: [(name: String, value: Self)] {
        [("date", .date), ("time", .time), ("relative", .relative), ("offset", .offset), ("timer", .timer)]
    }
}

extension TextAlignment: NativeEnum {
    package nonisolated static var nativeTypeName: String { "TextAlignment" }
    package static var nativeCases: [(name: String, value: Self)] {
        [("leading", .leading), ("center", .center), ("trailing", .trailing)]
    }
}

extension RedactionReasons: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "RedactionReasons" }
}
