import StoryboxSupport

/// What Storybox needs of an Xcode project's `project.pbxproj`.
struct XcodeSettings: Sendable {
    static let accentColorKey: String = "ASSETCATALOG_COMPILER_GLOBAL_ACCENT_COLOR_NAME"

    let developmentRegion: String?
    /// The languages that the project lists as its localisations.
    let knownRegions: [String]?
    /// The name of a colour set.
    let accentColorName: String?

    /// The debug configurations of the project and then of its iOS app. A later one overrides an earlier one.
    let debugConfigurations: [BuildConfiguration]

    init(_ document: DataValue) {
        let objects = document["objects"]?.object ?? [:]
        let ordered = objects.sorted { $0.key < $1.key }.map(\.value)
        developmentRegion = ordered.firstResult { $0["developmentRegion"]?.string }
        knownRegions = ordered.firstResult { $0["knownRegions"]?.array }?.compactMap(\.string)

        // A widget or a watch app may have an accent colour of its own, so the app's configurations come first.
        let apps = ordered.filter { $0["productType"]?.string == "com.apple.product-type.application" }
        let lists = apps.compactMap { objects[$0["buildConfigurationList"]?.string ?? ""] }
        let ids = lists.flatMap { $0["buildConfigurations"]?.array ?? [] }.compactMap(\.string)
        let configurations = ids.compactMap { objects[$0] } + ordered
        let names = configurations.compactMap { $0["buildSettings"]?[Self.accentColorKey]?.string }
        // Such a value as `$(inherited)` leaves it to an `.xcconfig` file.
        accentColorName = names.first { !$0.contains("$") }

        func debugConfiguration(of owner: DataValue) -> BuildConfiguration? {
            let list = objects[owner["buildConfigurationList"]?.string ?? ""]?["buildConfigurations"]?.array ?? []
            let all = list.compactMap { objects[$0.string ?? ""] }
            guard let chosen = all.first(where: { $0["name"]?.string == "Debug" }) ?? all.first else { return nil }
            let base = objects[chosen["baseConfigurationReference"]?.string ?? ""]?["path"]
            var settings = chosen["buildSettings"]?.object?.compactMapValues(\.scalarText) ?? [:]
            settings["TARGET_NAME"] = owner["name"]?.string
            return BuildConfiguration(
                baseFile: (base ?? chosen["baseConfigurationReferenceRelativePath"])?.string, settings: settings)
        }
        let project = objects[document["rootObject"]?.string ?? ""]
        let targets = (project?["targets"]?.array ?? []).compactMap { objects[$0.string ?? ""] }
        let app = targets.filter(apps.contains).compactMap(debugConfiguration).first { configuration in
            configuration.settings["SDKROOT"].map { $0 == "iphoneos" || $0 == "auto" } ?? true
        }
        debugConfigurations = app.map { [project.flatMap(debugConfiguration), $0].compactMap(\.self) } ?? []
    }
}

/// The build settings of a project or a target in one configuration.
struct BuildConfiguration: Sendable {
    /// The path of the `.xcconfig` file that `settings` add to.
    let baseFile: String?
    let settings: [String: String]
}
