import StoryboxCanvas
import StoryboxDesign
import StoryboxScene
import StoryboxSupport

/// A glyph for each common SF Symbol. Each is one cell wide, and in DejaVu Sans Mono and so in Menlo.
enum Symbols {
    static let unknown: Unicode.Scalar = "◇"

    static func glyph(for symbol: SymbolContent) -> Glyph {
        // `star.circle.fill` is looked for as itself, as `star.fill`, as `star.circle` and as `star`.
        let words = symbol.name.split(separator: ".").prefix(8)
        let stems = words.indices.reversed().map { words[...$0].joined(separator: ".") }
        let names = stems.flatMap { words.last == "fill" ? [$0 + ".fill", $0] : [$0] }
        let scalar = names.firstResult { scalars[$0] } ?? unknown
        return Glyph(symbol.isMirrored ? mirrors[scalar] ?? scalar : scalar)
    }

    /// The name of the chevron or arrow that points where this one does after a turn. Any other keeps its name.
    static func name(of symbol: SymbolContent, turnedBy matrix: AffineMatrix) -> String {
        let ahead = symbol.isMirrored ? -1.0 : 1
        let directions: [Substring: Point] = [
            "up": Point(x: 0, y: -1), "down": Point(x: 0, y: 1), "left": Point(x: -1, y: 0), "right": Point(x: 1, y: 0),
            "forward": Point(x: ahead, y: 0), "backward": Point(x: -ahead, y: 0),
        ]
        let words = symbol.name.split(separator: ".")
        guard words.count == 2, let direction = directions[words[1]] else { return symbol.name }
        let x = matrix.a * direction.x + matrix.c * direction.y
        let y = matrix.b * direction.x + matrix.d * direction.y
        let word = abs(x) > abs(y) ? (x > 0 ? "right" : "left") : (y > 0 ? "down" : "up")
        return "\(words[0]).\(word)"
    }

    static let scalars: [String: Unicode.Scalar] = namesByGlyph.reduce(into: [:]) { table, entry in
        for name in entry.value.split(separator: " ") { table[String(name)] = entry.key }
    }

    private static let mirrors: [Unicode.Scalar: Unicode.Scalar] = [
        "›": "‹", "‹": "›", "→": "←", "←": "→", "↩": "↪", "↪": "↩", "▶": "◀", "◀": "▶",
    ]

    private static let namesByGlyph: KeyValuePairs<Unicode.Scalar, String> = [
        "›": "chevron.right chevron.forward chevron.compact.right", "‹": "chevron.left chevron.backward",
        "∧": "chevron.up", "∨": "chevron.down", "↕": "chevron.up.chevron.down arrow.up.arrow.down",
        "→": "arrow.right arrow.forward rectangle.portrait.and.arrow", "←": "arrow.left arrow.backward",
        "↑": "arrow.up", "↓": "arrow.down", "↗": "arrow.up.right arrow.up.forward chart.line",
        "⇄": "arrow.left.arrow.right repeat shuffle", "↻": "arrow.clockwise arrow.triangle arrow.2 goforward",
        "↺": "arrow.counterclockwise gobackward", "↩": "arrow.uturn arrowshape.turn.up return",
        "↪": "arrow.uturn.forward arrow.uturn.right arrowshape.turn.up.right arrowshape.turn.up.forward",
        "↥": "square.and.arrow.up icloud.and.arrow.up",
        "↧": "square.and.arrow.down icloud.and.arrow.down tray archivebox",
        "✓": "checkmark", "✔": "checkmark.circle checkmark.seal checkmark.shield", "☑": "checkmark.square checklist",
        "✕": "xmark multiply", "⊗": "xmark.circle xmark.octagon", "+": "plus", "⊕": "plus.circle", "−": "minus",
        "⊖": "minus.circle", "⊘": "nosign eye.slash bell.slash wifi.slash mic.slash", "=": "equal", "#": "number",
        "@": "at", "%": "percent", "$": "dollarsign banknote", "€": "eurosign", "?": "questionmark",
        "!": "exclamationmark", "⚠": "exclamationmark.triangle", "i": "info", "…": "ellipsis",
        "☆": "star", "★": "star.fill", "♡": "heart", "♥": "heart.fill", "✦": "sparkles wand lightbulb",
        "○": "circle", "●": "circle.fill", "◉": "largecircle record eye camera", "◐": "circle.lefthalf",
        "□": "square rectangle app", "■": "square.fill rectangle.fill stop", "△": "triangle", "▲": "triangle.fill",
        "◆": "diamond shield seal", "⌂": "house building", "⚙": "gear gearshape wrench hammer",
        "⌕": "magnifyingglass", "✉": "envelope", "➤": "paperplane location", "☎": "phone",
        "☺": "person face faceid figure", "☻": "person.fill", "✎": "pencil square.and.pencil highlighter paintbrush",
        "⌫": "trash delete", "✂": "scissors", "♪": "music bell speaker headphones mic waveform",
        "⚑": "flag bookmark pin mappin tag", "◘": "lock key touchid", "◷": "clock timer alarm stopwatch hourglass",
        "▦": "calendar square.grid qrcode tablecells", "≡": "line list text slider",
        "▤": "doc note book newspaper folder",
        "▣": "photo", "▭": "creditcard wallet display desktopcomputer laptopcomputer tv keyboard", "▯": "iphone ipad",
        "⊔": "cart bag basket", "❖": "gift shippingbox cube", "❝": "bubble message quote",
        "∞": "link paperclip infinity bicycle eyeglasses",
        "◍": "globe network safari map", "≋": "wifi antenna dot.radiowaves wind", "▮": "battery chart",
        "▶": "play video film", "‖": "pause", "»": "forward", "«": "backward", "☀": "sun", "☾": "moon",
        "☁": "cloud icloud", "☂": "umbrella cloud.rain drop", "❄": "snowflake", "ϟ": "bolt flame", "✈": "airplane",
        "☘": "leaf", "♛": "crown trophy rosette", "☝": "hand", "⌘": "command", "A": "textformat character",
        "✻": "rays slowmo", "♨": "cup mug fork", "≈": "ferry sailboat water", "▱": "ticket",
    ]
}
