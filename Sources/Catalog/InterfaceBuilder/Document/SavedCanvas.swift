import StoryboxDesign
import StoryboxSystem

/// The device that a document was saved for, as its version of Xcode showed it.
struct SavedCanvas: Sendable {
    /// Xcode's major version.
    let xcode: Int
    let traits: TraitOverrides

    init(_ document: NibObject) {
        // A document names only the build of Xcode's tools that wrote it.
        let firstBuilds = [
            5: 0, 6: 6000, 7: 8000, 8: 11000, 9: 13000, 10: 14200, 11: 14800, 12: 17100, 13: 19100, 14: 21100,
            15: 22100, 16: 23000, 26: 24000,
        ]
        let build = document["toolsVersion"].flatMap { Int($0.prefix(while: \.isNumber)) } ?? .max
        xcode = firstBuilds.filter { $0.value <= build }.keys.max() ?? 5

        let parts = document.children
        let saved = parts.first { $0.tag == "device" }
        let step = parts.first { $0.tag == "accessibilityOverrides" }?["dynamicTypePreference"].flatMap { Int($0) }
        // Before Xcode 8, a document with size classes was drawn on a square.
        let side = document.flag("useTraitCollections") == true ? 600.0 : nil
        let unnamed = Device(size: Size(width: side ?? 320, height: side ?? 568), scale: 2, portrait: Insets(top: 20))
        traits = TraitOverrides(
            textSize: TextSize.allCases.first { $0.step == step },
            device: saved.map { [xcode] in Self.device(id: $0["id"] ?? "", xcode: xcode) } ?? unnamed,
            orientation: saved?["orientation"] == "landscape" ? .landscape : nil)
    }

    private static func device(id: String, xcode: Int) -> Device {
        // From Xcode 11 to 13, the canvas had no status bar unless the hardware made room for one.
        let statusBar = (11...13).contains(xcode) ? 0.0 : 20
        func screen(_ width: Double, _ height: Double, at scale: Double, top: Double? = nil, bottom: Double = 34)
            -> Device
        {
            let size = Size(width: width, height: height)
            let portrait = Insets(top: top ?? statusBar, bottom: top == nil ? 0 : bottom)
            let landscape = width >= 700 ? portrait : top.map { Insets(left: $0, bottom: 21, right: $0) } ?? .zero
            let twin = Device.all.first {
                $0.size == size && $0.scale == scale && $0.safeArea(in: .portrait) == portrait
            }
            return twin ?? Device(size: size, scale: scale, portrait: portrait, landscape: landscape)
        }
        func tablet(_ width: Double, _ height: Double) -> Device { screen(width, height, at: 2, top: 24, bottom: 20) }
        return switch id {
        case "retina3_5": screen(320, 480, at: 2)
        case "retina4_0": screen(320, 568, at: 2)
        case "retina4_7": screen(375, 667, at: 2)
        case "retina5_5": screen(414, 736, at: 3)
        case "retina5_4", "retina5_9": screen(375, 812, at: 3, top: xcode >= 14 ? 50 : 44)
        case "retina6_0": screen(390, 844, at: 3, top: xcode >= 14 ? 47 : 44)
        case "retina6_1": screen(414, 896, at: 2, top: xcode >= 14 ? 48 : 44)
        case "retina6_5": screen(414, 896, at: 3, top: 44)
        case "retina6_7": screen(428, 926, at: 3, top: xcode >= 14 ? 47 : 44)
        case "retina6_12": screen(393, 852, at: 3, top: 59)
        case "retina6_72": screen(430, 932, at: 3, top: 59)
        case "retina6_3": screen(402, 874, at: 3, top: 62)
        case "retina6_9": screen(440, 956, at: 3, top: 62)
        case "ipad7_9", "ipad9_7": screen(768, 1024, at: 2)
        case "ipad10_2": screen(810, 1080, at: 2)
        case "ipad10_5": screen(834, 1112, at: 2)
        case "ipad12_9": screen(1024, 1366, at: 2)
        case "ipad8_3", "ipad8_3rounded": tablet(744, 1133)
        case "ipad10_9rounded": tablet(820, 1180)
        case "ipad11_0rounded": tablet(834, 1194)
        case "ipad12_9rounded": tablet(1024, 1366)
        default: id.hasPrefix("ipad") ? tablet(820, 1180) : .standard
        }
    }
}
