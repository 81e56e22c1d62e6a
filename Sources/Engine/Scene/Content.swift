import StoryboxDesign

/// The few things that can be drawn inside a frame. Every kind of view builds its look from these and from boxes,
/// so a new kind needs no change to any output.
package indirect enum Content: Hashable, Codable, Sendable {
    case text(TextContent)
    case symbol(SymbolContent)
    case picture(PictureContent)
    case gauge(GaugeContent)
    case gradient(GradientContent)
    case shape(ShapeContent)
}

/// A position across a frame, with leading and trailing already resolved.
package enum HorizontalPosition: String, Codable, Sendable {
    case left, center, right

    package var mirrored: HorizontalPosition {
        switch self {
        case .left: .right
        case .center: .center
        case .right: .left
        }
    }
}

/// Lines of text, centred vertically in their frame.
package struct TextContent: Hashable, Codable, Sendable {
    /// How much of its colour's opacity the text of a placeholder or of a disabled label keeps.
    package static let dimmedOpacity: Double = 0.45

    /// The text as the typesetter broke it into lines.
    package var setting: SetText
    package var color: RGBA
    package var alignment: HorizontalPosition
    /// The base direction for ordering mixed scripts.
    package var direction: Direction
    /// Whether this only stands for text: a field's placeholder, or the name of what an app would fill in.
    package var isPlaceholder: Bool
    /// One for each run of the setting.
    package var runLooks: [RunLook<RGBA>] = []
    /// It paints the letters where it can be drawn. `color` is then the colour at its middle.
    package var gradient: GradientContent?

    package init(
        _ setting: SetText, color: RGBA, alignment: HorizontalPosition, direction: Direction,
        isPlaceholder: Bool = false
    ) {
        self.setting = setting
        self.color = color
        self.alignment = alignment
        self.direction = direction
        self.isPlaceholder = isPlaceholder
    }

    /// What the letters are drawn in. A placeholder is dimmed, so that nobody takes it for the app's own words.
    package var ink: RGBA { isPlaceholder ? color.opacity(Self.dimmedOpacity) : color }

    package func style(of piece: RunLine.Piece) -> (font: ResolvedFont, look: RunLook<RGBA>) {
        let font = setting.runs.indices.contains(piece.run) ? setting.runs[piece.run].font : setting.font
        return (font: font, look: runLooks.indices.contains(piece.run) ? runLooks[piece.run] : RunLook())
    }
}

/// How one run of a text looks, apart from its font.
package struct RunLook<Color: Hashable & Sendable>: Hashable, Sendable {
    /// Nil for that of the whole text.
    package var color: Color?
    package var background: Color?
    package var isUnderlined: Bool = false
    package var isStruck: Bool = false
    /// That of the line under or through it. Nil for the colour of its letters.
    package var lineColor: Color?
    /// How far it is raised.
    package var baselineOffset: Double = 0
    /// The symbol that its one character stands for. Any other image is shown as the symbol `photo`.
    package var symbol: String?

    package init() {}

    package func recolored<Other>(_ change: (Color) -> Other) -> RunLook<Other> {
        var look = RunLook<Other>()
        look.color = color.map(change)
        look.background = background.map(change)
        look.isUnderlined = isUnderlined
        look.isStruck = isStruck
        look.lineColor = lineColor.map(change)
        look.baselineOffset = baselineOffset
        look.symbol = symbol
        return look
    }
}

extension RunLook: Codable where Color: Codable {}

/// An SF Symbol, centred in its frame.
package struct SymbolContent: Hashable, Codable, Sendable {
    package var name: String
    package var color: RGBA
    package var isMirrored: Bool
    /// How a device would fit it in its frame, if an image view has said. No output draws that, but a snapshot has it.
    package var contentMode: String?

    package init(name: String, color: RGBA, isMirrored: Bool = false) {
        self.name = name
        self.color = color
        self.isMirrored = isMirrored
    }
}

/// An image, or a box in place of an image or a view.
package struct PictureContent: Hashable, Codable, Sendable {
    package var label: String
    package var color: RGBA
    /// The box of a stand-in always shows its label; that of a real image shows it where there is room.
    package var isStandIn: Bool
    /// It is drawn in place of the box, where pixels can be shown.
    package var image: SceneImage?
    /// How a device would fit the image that a stand-in lacks, if an image view has said.
    package var contentMode: String?

    package init(label: String, color: RGBA, isStandIn: Bool) {
        self.label = label
        self.color = color
        self.isStandIn = isStandIn
    }
}

/// A track that is filled up to a value.
package struct GaugeContent: Hashable, Codable, Sendable {
    package enum Style: String, Codable, Sendable {
        case toggle, slider, bar
    }

    package var style: Style
    /// From 0 to 1.
    package var value: Double
    package var fillColor: RGBA
    package var trackColor: RGBA
    package var direction: Direction

    package init(style: Style, value: Double, fillColor: RGBA, trackColor: RGBA, direction: Direction) {
        self.style = style
        self.value = value
        self.fillColor = fillColor
        self.trackColor = trackColor
        self.direction = direction
    }
}
