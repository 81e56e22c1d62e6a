import StoryboxBridge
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
                    screenMember("var isRightToLeft: Bool") { .bool($0.direction() == .rightToLeft) },
                    screenMember("var textSizeStep: Int") { .int($0.textSize().step) },
                    screenMember("var isNarrow: Bool") { .bool($0.traits().isCompact(.horizontal)) },
                    screenMember("var isLow: Bool") { .bool($0.traits().isCompact(.vertical)) },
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
        var nativeBounds: CGRect {
            CGRect(x: 0, y: 0, width: min(width, height) * scale, height: max(width, height) * scale)
        }
        var nativeScale: Double { scale }
        var brightness = 0.5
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

        enum UIInterfaceOrientation: Int {
            case unknown, portrait, portraitUpsideDown, landscapeRight, landscapeLeft
            var isPortrait: Bool { self == .portrait || self == .portraitUpsideDown }
            var isLandscape: Bool { self == .landscapeLeft || self == .landscapeRight }
        }

        final class UIDevice {
            static let current = UIDevice()
            static let orientationDidChangeNotification = Notification.Name("UIDeviceOrientationDidChangeNotification")
            var userInterfaceIdiom: UIUserInterfaceIdiom { UIScreen.main.isTablet ? .pad : .phone }
            var orientation: UIDeviceOrientation {
                UIScreen.main.width > UIScreen.main.height ? .landscapeLeft : .portrait
            }
            var model: String { UIScreen.main.isTablet ? "iPad" : "iPhone" }
            var localizedModel: String { model }
            var name: String { model }
            var systemName: String { UIScreen.main.isTablet ? "iPadOS" : "iOS" }
            var systemVersion: String { "\\(ProcessInfo.processInfo.operatingSystemVersion.majorVersion).0" }
        }
        """

    /// An app in the foreground, with one window, on a device that has no other apps.
    private static let application = """
        class UIApplication: UIResponder {
            enum State: Int { case active, inactive, background }

            static let shared = UIApplication()
            static let openSettingsURLString = "app-settings:"
            static let didBecomeActiveNotification = Notification.Name("UIApplicationDidBecomeActiveNotification")
            static let willResignActiveNotification = Notification.Name("UIApplicationWillResignActiveNotification")
            static let didEnterBackgroundNotification = Notification.Name("UIApplicationDidEnterBackgroundNotification")
            static let willEnterForegroundNotification = Notification.Name(
                "UIApplicationWillEnterForegroundNotification")
            static let userDidTakeScreenshotNotification = Notification.Name(
                "UIApplicationUserDidTakeScreenshotNotification")
            var isIdleTimerDisabled: Bool = false
            var supportsAlternateIcons: Bool { true }
            var applicationIconBadgeNumber: Int = 0
            var shortcutItems: Any?
            var preferredContentSizeCategory: UIContentSizeCategory {
                UITraitCollection.current.preferredContentSizeCategory
            }
            var userInterfaceLayoutDirection: UIUserInterfaceLayoutDirection {
                UIScreen.main.isRightToLeft ? .rightToLeft : .leftToRight
            }
            var statusBarOrientation: UIInterfaceOrientation {
                UIDevice.current.orientation.isLandscape ? .landscapeLeft : .portrait
            }
            var statusBarFrame: CGRect {
                CGRect(x: 0, y: 0, width: UIScreen.main.width, height: UIScreen.main.safeArea[0])
            }
            func open(_ url: URL, options: Any = 0, completionHandler: ((Bool) -> Void)? = nil) { _log("open \\(url)") }
            func sendAction(_ action: Selector, to target: Any?, from sender: Any?, for event: Any?) -> Bool {
                _send(action.description, to: target, sender) != nil
            }
            let applicationState = State.active
            let alternateIconName: String? = nil
            let connectedScenes: Set<UIScene> = [UIWindowScene()]
            var keyWindow: UIWindow? { (connectedScenes.first as? UIWindowScene)?.keyWindow }
            var windows: [UIWindow] { [keyWindow!] }
            func beginBackgroundTask(withName name: String? = nil, expirationHandler: (() -> Void)? = nil) -> Int { 1 }
            func endBackgroundTask(_ task: Any) {}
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
            var interfaceOrientation: UIInterfaceOrientation { UIApplication.shared.statusBarOrientation }
        }

        class UIWindow: UIView {
            let isKeyWindow = true
            var rootViewController: UIViewController?
            var screen: UIScreen { .main }
            var windowScene: UIWindowScene? { UIApplication.shared.connectedScenes.first as? UIWindowScene }
            override var bounds: CGRect { screen.bounds }
            override var frame: CGRect { bounds }
            override var safeAreaInsets: UIEdgeInsets {
                let sides = screen.safeArea
                return UIEdgeInsets(top: sides[0], left: sides[1], bottom: sides[2], right: sides[3])
            }
        }
        """
}
