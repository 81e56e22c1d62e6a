extension View {
    /// Sets the font of text and symbols.
    public func font(_ font: Font?) -> some View { changingSettings { $0.font = font } }

    /// Sets the weight of text.
    public func fontWeight(_ weight: Font.Weight?) -> some View { changingText { $0.weight = weight } }

    /// Sets the variety of the system font.
    public func fontDesign(_ design: Font.Design?) -> some View { changingText { $0.design = design } }

    /// Makes text bold.
    public func bold(_ isActive: Bool = true) -> some View { fontWeight(isActive ? .bold : nil) }

    /// Makes text italic.
    public func italic(_ isActive: Bool = true) -> some View { changingText { $0.isItalic = isActive } }

    /// Makes all characters equally wide.
    public func monospaced(_ isActive: Bool = true) -> some View { fontDesign(isActive ? .monospaced : nil) }

    /// Makes all digits equally wide.
    public func monospacedDigit() -> some View { changingText { $0.hasEvenDigits = true } }

    /// Adds some points after each character.
    public func kerning(_ kerning: Double) -> some View { changingText { $0.tracking = kerning } }

    /// Adds some points after each character.
    public func tracking(_ tracking: Double) -> some View { kerning(tracking) }

    /// Raises text from its line.
    public func baselineOffset(_ offset: Double) -> some View { changingText { $0.baselineOffset = offset } }

    /// Draws a line under text.
    public func underline(_ isActive: Bool = true, color: Color? = nil) -> some View {
        changingText {
            $0.isUnderlined = isActive
            $0.lineColor = color
        }
    }

    /// Draws a line through text.
    public func strikethrough(_ isActive: Bool = true, color: Color? = nil) -> some View {
        changingText {
            $0.isStruck = isActive
            $0.lineColor = color
        }
    }

    /// Sets the most lines that text may take.
    public func lineLimit(_ number: Int?) -> some View { lineLimit(least: 0, most: number) }

    /// Sets the most lines that text may take, and can keep room for them all.
    public func lineLimit(_ limit: Int, reservesSpace: Bool) -> some View {
        lineLimit(least: reservesSpace ? limit : 0, most: limit)
    }

    /// Keeps room for some lines, and lets text take some more.
    public func lineLimit(_ limits: ClosedRange<Int>) -> some View {
        lineLimit(least: limits.lowerBound, most: limits.upperBound)
    }

    /// Keeps room for `least` lines, and lets text take `most`.
    @_spi(Portable)
    public func lineLimit(least: Int, most: Int?) -> some View {
        let mostReserved = 1000
        return changingSettings {
            $0.text.reservedLines = min(least, mostReserved)
            $0.text.lineLimit = most
        }
    }

    /// Adds some points between lines.
    public func lineSpacing(_ spacing: Double) -> some View { changingSettings { $0.lineSpacing = spacing } }

    /// Sets how the lines of wrapped text line up.
    public func multilineTextAlignment(_ alignment: TextAlignment) -> some View {
        changingSettings { $0.multilineTextAlignment = alignment }
    }

    /// Sets which part of text is lost when it does not fit.
    public func truncationMode(_ mode: Text.TruncationMode) -> some View {
        changingSettings { $0.truncationMode = mode }
    }

    /// Lets text shrink to fit, down to this share of its size.
    public func minimumScaleFactor(_ factor: Double) -> some View {
        changingSettings { $0.minimumScaleFactor = factor }
    }

    /// Changes the case of text.
    public func textCase(_ textCase: Text.Case?) -> some View {
        changingSettings {
            $0.textCase = textCase
            $0.text.hasChosenCase = true
        }
    }

    /// Shows bars in place of text and images.
    public func redacted(reason: RedactionReasons) -> some View {
        changingSettings { $0.redactionReasons.formUnion(reason) }
    }

    /// Shows text and images even within a view that is redacted.
    public func unredacted() -> some View { changingSettings { $0.redactionReasons = [] } }

    /// Marks the view as one that is hidden where views are redacted for privacy.
    public func privacySensitive(_ isSensitive: Bool = true) -> some View {
        changingSettings {
            if isSensitive, $0.redactionReasons.contains(.privacy) { $0.redactionReasons.insert(.placeholder) }
        }
    }

    private func changingText(_ change: @escaping @MainActor (inout TextAttributes) -> Void) -> Primitive {
        changingSettings { change(&$0.text.attributes) }
    }
}
