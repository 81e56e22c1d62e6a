import StoryboxCanvas
import StoryboxDesign
import StoryboxScene
import StoryboxSupport

// Other programs read this. Fields may be added, never changed.

extension Scene {
    package func json(story: String, preview: Preview, unknowns: [UnknownUse]) -> JSONOutput {
        .object([
            ("story", .string(story)),
            ("traits", traits.json),
            ("root", root.json(in: preview)),
            ("unknowns", .array(unknowns.map(\.json))),
        ])
    }
}

extension UnknownUse {
    fileprivate var json: JSONOutput {
        .object([
            ("name", .string(name)),
            ("file", .string(location.file)),
            ("line", .int(location.line)),
            ("reason", .string(reason)),
        ])
    }
}

extension Traits {
    package var json: JSONOutput {
        .object([
            ("appearance", .string(appearance.rawValue)),
            ("direction", .string(direction.rawValue)),
            ("size", .string(textSize.rawValue)),
            ("device", .string(device.name)),
            ("orientation", .string(orientation.rawValue)),
            ("width", .number(screenSize.width)),
            ("height", .number(screenSize.height)),
            ("scale", .number(device.scale)),
            ("locale", .string(locale)),
            ("theme", theme.map(JSONOutput.string)),
            ("ios", .int(iOS)),
        ])
    }
}

extension SceneNode {
    fileprivate func json(in preview: Preview) -> JSONOutput {
        .object(ownMembers(in: preview) + [("children", .array(subviews.map { $0.json(in: preview) }))])
    }

    private func ownMembers(in preview: Preview) -> [(name: String, value: JSONOutput?)] {
        let setting = text?.setting
        return [
            ("kind", .string(kind)),
            ("id", id.map(JSONOutput.string)),
            ("frame", rectangle([frame.x, frame.y, frame.width, frame.height])),
            (
                "cells",
                preview.drawnCells(of: self).map { rectangle([$0.x, $0.y, $0.width, $0.height].map(Double.init)) }
            ),
            ("text", setting.map { .string($0.text) }),
            ("lines", setting.map { .array($0.lines.map(JSONOutput.string)) }),
            ("truncated", setting.map { .bool($0.isTruncated) }),
            ("font", setting?.font.json),
            ("color", color.map { .string($0.hex) }),
            ("background", background.map { .string($0.hex) }),
            ("estimated", .bool(isEstimated)),
            ("standIn", .bool(isStandIn)),
            ("ambiguous", ambiguities.isEmpty ? nil : .array(ambiguities.map { .string($0.rawValue) })),
        ]
    }

    private func rectangle(_ values: [Double]) -> JSONOutput {
        .object(zip(["x", "y", "width", "height"], values).map { ($0, .number($1)) })
    }
}

extension ResolvedFont {
    fileprivate var json: JSONOutput {
        .object([("family", .string(family)), ("size", .number(size)), ("weight", .string(weight.rawValue))])
    }
}
