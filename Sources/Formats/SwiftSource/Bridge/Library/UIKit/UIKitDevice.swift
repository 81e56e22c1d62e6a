import StoryboxDesign
import StoryboxEvaluator

/// `UIScreen` and `UIDevice`, which answer from the story's traits.
enum UIKitDevice: BridgePart {
    static var declarations: [NativeDeclaration] {
        [
            NativeDeclaration("final class UIScreen") {
                [
                    NativeMember(screen),
                    screenMember("var width: Double") { .double($0.traits().screenSize.width) },
                    screenMember("var height: Double") { .double($0.traits().screenSize.height) },
                    screenMember("var scale: Double") { .double($0.traits().device.scale) },
                    screenMember("var isTablet: Bool") { .bool($0.traits().device.isTablet) },
                    screenMember("var isDark: Bool") { .bool($0.appearance() == .dark) },
                ]
            }
        ]
    }

    static var globals: [NativeMember] { [NativeMember(device)] }

    private static func screenMember(_ signature: String, _ read: @escaping (DeviceScreen) -> Value) -> NativeMember {
        NativeMember(signature) { call in read(call.interpreter.service()) }
    }

    private static let screen = """
        static let main = UIScreen()
        init() {}
        var bounds: CGRect { CGRect(x: 0, y: 0, width: width, height: height) }
        var isCaptured: Bool { false }
        var traitCollection: UITraitCollection { .current }
        """

    private static let device = """
        enum UIUserInterfaceIdiom: Int { case unspecified = -1, phone, pad, tv, carPlay, mac = 5, vision }

        enum UIDeviceOrientation: Int {
            case unknown, portrait, portraitUpsideDown, landscapeLeft, landscapeRight, faceUp, faceDown
            var isPortrait: Bool { self == .portrait || self == .portraitUpsideDown }
            var isLandscape: Bool { self == .landscapeLeft || self == .landscapeRight }
            var isFlat: Bool { self == .faceUp || self == .faceDown }
            var isValidInterfaceOrientation: Bool { isPortrait || isLandscape }
        }

        final class UIDevice {
            static let current = UIDevice()
            static let orientationDidChangeNotification = Notification.Name("UIDeviceOrientationDidChangeNotification")
            var userInterfaceIdiom: UIUserInterfaceIdiom { UIScreen.main.isTablet ? .pad : .phone }
            var orientation: UIDeviceOrientation { UIScreen.main.width > UIScreen.main.height ? .landscapeLeft : .portrait }
            var model: String { UIScreen.main.isTablet ? "iPad" : "iPhone" }
            var localizedModel: String { model }
            var name: String { model }
            var systemName: String { UIScreen.main.isTablet ? "iPadOS" : "iOS" }
            var systemVersion: String { "\\(ProcessInfo.processInfo.operatingSystemVersion.majorVersion).0" }
        }
        """
}
