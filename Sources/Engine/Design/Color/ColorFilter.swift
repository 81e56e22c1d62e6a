import StoryboxPlatform

/// A change to every colour of a view.
package enum ColorFilter: Hashable, Sendable {
    /// 0 gives grey, and 1 changes nothing.
    case saturation(Double)
    /// It is added to each channel.
    case brightness(Double)
    /// 0 gives mid grey, 1 changes nothing, and −1 inverts.
    case contrast(Double)
    case multiply(AdaptiveColor)
    case hueRotation(radians: Double)

    package func applied(to color: RGBA, in appearance: Appearance) -> RGBA {
        let channels = [color.red, color.green, color.blue]
        var alpha = color.alpha
        let changed: [Double]
        switch self {
        case .saturation(let amount):
            let grey = 0.2126 * color.red + 0.7152 * color.green + 0.0722 * color.blue
            changed = channels.map { grey + ($0 - grey) * amount }
        case .brightness(let amount):
            changed = channels.map { $0 + amount }
        case .contrast(let amount):
            changed = channels.map { 0.5 + ($0 - 0.5) * amount }
        case .multiply(let adaptive):
            let factor = adaptive[appearance]
            changed = zip(channels, [factor.red, factor.green, factor.blue]).map(*)
            alpha *= factor.alpha
        case .hueRotation(let radians):
            // The colour turns around the line of greys in the cube of colours.
            let mean = channels.reduce(0, +) / 3
            changed = channels.indices.map { index in
                let across = (channels[(index + 2) % 3] - channels[(index + 1) % 3]) / 3.0.squareRoot()
                return mean + (channels[index] - mean) * radians.cosine + across * radians.sine
            }
        }
        return RGBA(red: changed[0], green: changed[1], blue: changed[2], alpha: alpha)
    }
}
