import StoryboxSupport
import StoryboxSyntax

/// What tells code for iOS from code for Apple's other platforms.
enum Platforms {
    /// What an app can import with nothing checked out. Storybox has the contents of only a few.
    static let iOSFrameworks: Set<String> = [
        "ARKit", "AVFoundation", "AVKit", "Accelerate", "Accessibility", "ActivityKit", "AppIntents",
        "AuthenticationServices", "BackgroundTasks", "CallKit", "CarPlay", "Charts", "CloudKit", "Contacts",
        "ContactsUI", "CoreBluetooth", "CoreData", "CoreHaptics", "CoreImage", "CoreLocation", "CoreML", "CoreMedia",
        "CoreMotion", "CoreNFC", "CoreSpotlight", "CoreTelephony", "CoreText", "CoreTransferable", "CryptoKit",
        "EventKit", "FoundationModels", "GameKit", "HealthKit", "HomeKit", "ImageIO", "Intents", "LinkPresentation",
        "LocalAuthentication", "MapKit", "MediaPlayer", "MessageUI", "Metal", "MobileCoreServices", "NaturalLanguage",
        "Network", "NetworkExtension", "PDFKit", "PassKit", "PencilKit", "Photos", "PhotosUI", "QuartzCore",
        "QuickLook", "RealityKit", "SafariServices", "SceneKit", "Security", "Speech", "SpriteKit", "StoreKit",
        "SwiftData", "SystemConfiguration", "TipKit", "Translation", "UniformTypeIdentifiers", "UserNotifications",
        "Vision", "VisionKit", "WatchConnectivity", "WeatherKit", "WebKit", "WidgetKit",
    ]

    /// The platform of each framework that iOS lacks.
    private static let otherFrameworks: [String: String] = [
        "AppKit": "macOS", "Cocoa": "macOS", "WatchKit": "watchOS", "TVUIKit": "tvOS",
    ]

    /// For listing, which reads one file at a time and so cannot know which of the project's modules there are.
    static let conditions: BuildConditions = BuildConditions { otherFrameworks[$0] == nil }

    /// Why a file is taken to be for another platform. Nil if nothing says so.
    static func sign(in file: SwiftFile) -> String? {
        for declaration in conditions.active(file.declarations) {
            guard case .importDeclaration(let path) = declaration.kind, let name = path.first,
                let platform = otherFrameworks[name]
            else { continue }
            return "it is for \(platform), since its file imports \(name)"
        }
        return FilePath(file.path).parent.components.firstResult { folder in
            platform(ofFolder: folder).map { "it is for \($0), since it lies in the folder \(folder)" }
        }
    }

    /// By the names that Xcode gives to targets.
    private static func platform(ofFolder name: String) -> String? {
        let folded = name.lowercased().filter(\.isLetter)
        if ["watchapp", "watchkitapp", "watchkitextension"].contains(where: folded.hasSuffix) { return "watchOS" }
        guard
            let platform = ["watchOS", "macOS", "tvOS", "visionOS"].first(where: { folded.hasSuffix($0.lowercased()) })
        else { return nil }
        // Such a folder as `iOS and macOS` is shared.
        return folded.contains("ios") ? nil : platform
    }
}

extension Platforms {
    static func isUnavailable(_ declaration: DeclarationSyntax, in file: SwiftFile) -> Bool {
        let written = declaration.attributes.filter { $0.name == "available" }.map { file.text(in: $0.range) }
        return written.contains { $0.filter { !$0.isWhitespace }.hasPrefix("@available(iOS,unavailable") }
    }
}
