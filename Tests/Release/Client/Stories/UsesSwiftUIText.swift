import Storybox

// Each function passes its own arguments on, and so compiles only while that overload takes them.

@MainActor extension Font.Leading {
    private static func useConstants() { _ = (Self.loose, Self.tight, Self.standard) }
}

@MainActor extension Font {
    private func useMonospaced() { _ = self.monospaced() }
    private func useMonospacedDigit() { _ = self.monospacedDigit() }
    private func useLeading(leading: Font.Leading) { _ = self.leading(leading) }
}

@MainActor extension LocalizedStringKey.StringInterpolation {
    private mutating func useAppendInterpolation2(text: Text) { self.appendInterpolation(text) }
    private mutating func useAppendInterpolation3(image: Image) { self.appendInterpolation(image) }
    private mutating func useAppendInterpolation4(date: Date, style: Text.DateStyle) {
        self.appendInterpolation(date, style: style)
    }
}

extension AttributeScopes.SwiftUIAttributes.FontAttribute {}

extension AttributeScopes.SwiftUIAttributes.ForegroundColorAttribute {}

extension AttributeScopes.SwiftUIAttributes.BackgroundColorAttribute {}

extension AttributeScopes.SwiftUIAttributes.UnderlineStyleAttribute {}

extension AttributeScopes.SwiftUIAttributes.StrikethroughStyleAttribute {}

extension AttributeScopes.SwiftUIAttributes.KerningAttribute {}

@MainActor extension AttributeDynamicLookup {
    private func useSubscript<Key>(path: KeyPath<AttributeScopes.SwiftUIAttributes, Key>)
    where Key: AttributedStringKey { _ = self[dynamicMember: path] }
}

@MainActor extension Text.LineStyle {
    private static func useConstants() { _ = Self.single }
}

@MainActor extension Text {
    private static func useInit2(string: AttributedString) { _ = Self(string) }
    private static func useInit3(image: Image) { _ = Self(image) }
    private static func useInit4(date: Date, style: Text.DateStyle) { _ = Self(date, style: style) }
    private func useFontDesign(design: Font.Design?) { _ = self.fontDesign(design) }
    private func useBold(isActive: Bool) { _ = self.bold(isActive) }
    private func useItalic(isActive: Bool) { _ = self.italic(isActive) }
    private func useMonospaced(isActive: Bool) { _ = self.monospaced(isActive) }
    private func useMonospacedDigit() { _ = self.monospacedDigit() }
    private func useUnderline(isActive: Bool, color: Color?) { _ = self.underline(isActive, color: color) }
    private func useStrikethrough(isActive: Bool, color: Color?) { _ = self.strikethrough(isActive, color: color) }
    private func useKerning(kerning: Double) { _ = self.kerning(kerning) }
    private func useTracking(tracking: Double) { _ = self.tracking(tracking) }
    private func useBaselineOffset(offset: Double) { _ = self.baselineOffset(offset) }
}

@MainActor extension Text.DateStyle {
    private static func useConstants() { _ = (Self.date, Self.time, Self.timer, Self.offset, Self.relative) }
}

@MainActor extension ResourceBundle {
    private static func useConstants() { _ = (Self.main, Self.module) }
}

@MainActor extension View {
    private func useFontDesign(design: Font.Design?) { _ = self.fontDesign(design) }
    private func useMonospaced(isActive: Bool) { _ = self.monospaced(isActive) }
    private func useMonospacedDigit() { _ = self.monospacedDigit() }
    private func useKerning(kerning: Double) { _ = self.kerning(kerning) }
    private func useTracking(tracking: Double) { _ = self.tracking(tracking) }
    private func useBaselineOffset(offset: Double) { _ = self.baselineOffset(offset) }
    private func useUnderline(isActive: Bool, color: Color?) { _ = self.underline(isActive, color: color) }
    private func useStrikethrough(isActive: Bool, color: Color?) { _ = self.strikethrough(isActive, color: color) }
    private func useLineLimit3(limit: Int, reservesSpace: Bool) {
        _ = self.lineLimit(limit, reservesSpace: reservesSpace)
    }
    private func useLineLimit4(limits: ClosedRange<Int>) { _ = self.lineLimit(limits) }
    private func useLineSpacing(spacing: Double) { _ = self.lineSpacing(spacing) }
    private func useRedacted(reason: RedactionReasons) { _ = self.redacted(reason: reason) }
    private func useUnredacted() { _ = self.unredacted() }
    private func usePrivacySensitive(isSensitive: Bool) { _ = self.privacySensitive(isSensitive) }
}

@MainActor extension EnvironmentValues {
    private func useProperties5() { _ = (self.lineSpacing, self.redactionReasons, self.imageScale) }
}

@MainActor extension RedactionReasons {
    private static func useConstants() { _ = (Self.placeholder, Self.privacy) }
}
