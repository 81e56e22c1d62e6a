import StoryboxDesign
import StoryboxEvaluator

/// `UIScreen`, `UIDevice` and `UIApplication`, which answer from the story's traits.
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
                    screenMember("var safeArea: [Double]") { screen in
                        let insets = screen.traits().safeArea
                        return Value(array: [insets.top, insets.left, insets.bottom, insets.right].map(Value.double))
                    },
                    screenMember("var isDark: Bool") { .bool($0.appearance() == .dark) },
                ]
            }
        ]
    }

    static var globals: [NativeMember] { [device, application].map { NativeMember($0) } }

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

    /// An app in the foreground, with one window, on a device that has no other apps.
    private static let application = """
        class UIApplication: NSObject {
            enum State: Int { case active, inactive, background }

            static let shared = UIApplication()
            static let openSettingsURLString = "app-settings:"
            static let didBecomeActiveNotification = Notification.Name("UIApplicationDidBecomeActiveNotification")
            static let willResignActiveNotification = Notification.Name("UIApplicationWillResignActiveNotification")
            static let didEnterBackgroundNotification = Notification.Name("UIApplicationDidEnterBackgroundNotification")
            static let willEnterForegroundNotification = Notification.Name("UIApplicationWillEnterForegroundNotification")
            let applicationState = State.active
            let alternateIconName: String? = nil
            let connectedScenes: Set<UIScene> = [UIWindowScene()]
            var keyWindow: UIWindow? { (connectedScenes.first as? UIWindowScene)?.keyWindow }
            var windows: [UIWindow] { [keyWindow!] }
            func canOpenURL(_ url: URL) -> Bool { ["http", "https", "app-settings"].contains(url.scheme ?? "") }
        }

        class UIScene: NSObject {
            enum ActivationState: Int { case unattached = -1, foregroundActive, foregroundInactive, background }
            let activationState = ActivationState.foregroundActive
        }

        class UIWindowScene: UIScene {
            let keyWindow: UIWindow? = UIWindow()
            var windows: [UIWindow] { [keyWindow!] }
            var screen: UIScreen { .main }
        }

        class UIWindow: NSObject {
            let isKeyWindow = true
            var screen: UIScreen { .main }
            var bounds: CGRect { screen.bounds }
            var frame: CGRect { bounds }
            var safeAreaInsets: UIEdgeInsets {
                let sides = screen.safeArea
                return UIEdgeInsets(top: sides[0], left: sides[1], bottom: sides[2], right: sides[3])
            }
        }
        """
}
