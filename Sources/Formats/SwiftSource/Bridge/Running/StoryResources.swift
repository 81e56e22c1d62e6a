import StoryboxDesign
import StoryboxEvaluator
import StoryboxLibrary
import StoryboxProject
import StoryboxStory
import StoryboxSupport

/// All that evaluated code can learn of the world: the story's locale, and the project's strings and resources.
final class StoryResources {
    /// A `StoryContext` without its build, which keeps the run that keeps this.
    struct Context {
        let project: Project
        let traits: Traits

        init(_ context: StoryContext) {
            project = context.project
            traits = context.traits
        }
    }

    /// That of the latest build.
    var context: Context
    /// These last for the whole run, since code may look a string up once and show it many times.
    private(set) var diagnostics: [Diagnostic] = []
    private(set) var missingStrings: [MissingString] = []
    /// The traits in which the code first read something that depends on them.
    private var readTraits:
        (locale: String?, device: Traits?, textSize: TextSize?, appearance: Appearance?, direction: Direction?)
    private var appInfo: [String: DataValue]?

    init(_ story: StoryContext, for interpreter: Interpreter) {
        context = Context(story)
        let surroundings: Surroundings = interpreter.service()
        surroundings.locale = { self.readLocale() }
        surroundings.localize = { self.localize($0) }
        surroundings.resource = { self.resource(named: $0, near: $1) }
        surroundings.appInfo = { self.readAppInfo(near: $0) }
        interpreter.service(DeviceScreen.self).traits = { self.readDevice() }
        interpreter.service(DeviceScreen.self).textSize = { self.readTextSize() }
        interpreter.service(DeviceScreen.self).appearance = { self.readAppearance() }
        interpreter.service(DeviceScreen.self).direction = { self.readDirection() }
        interpreter.service(DeviceScreen.self).locale = { self.readLocale() }
    }

    /// Whether what the code has read so far is the same in other traits.
    func holds(in traits: Traits) -> Bool {
        let hasSameScreen =
            readTraits.device.map { $0.screenSize == traits.screenSize && $0.safeArea == traits.safeArea } ?? true
        return hasSameScreen && (readTraits.device?.iOS ?? traits.iOS) == traits.iOS
            && (readTraits.locale ?? traits.locale) == traits.locale
            && (readTraits.textSize ?? traits.textSize) == traits.textSize
            && (readTraits.appearance ?? traits.appearance) == traits.appearance
            && (readTraits.direction ?? traits.direction) == traits.direction
    }

    private func readLocale() -> String {
        readTraits.locale = context.traits.locale
        return context.traits.locale
    }

    private func readDevice() -> Traits {
        readTraits.device = context.traits
        return context.traits
    }

    private func readTextSize() -> TextSize {
        readTraits.textSize = context.traits.textSize
        return context.traits.textSize
    }

    private func readDirection() -> Direction {
        readTraits.direction = context.traits.direction
        return context.traits.direction
    }

    private func readAppearance() -> Appearance {
        readTraits.appearance = context.traits.appearance
        return context.traits.appearance
    }

    private func readAppInfo(near site: CodeSite) -> [String: DataValue]? {
        appInfo = appInfo ?? context.project.appInfo(near: folder(of: site))
        return appInfo
    }

    private func folder(of site: CodeSite) -> FilePath { context.project.root.appending(site.location.file).parent }

    private func localize(_ request: Surroundings.StringRequest) -> String? {
        var traits = context.traits
        traits.locale = readLocale()
        let arguments = (request.arguments ?? []).map(FormatArgument.init)
        var found: [Diagnostic] = []
        let string = context.project.localized(
            request.key, arguments: arguments, table: request.table ?? "Localizable", traits: traits,
            near: folder(of: request.site), diagnostics: &found)
        if !found.isEmpty { diagnostics = (diagnostics + found).withoutRepeats() }
        // Such an app keeps its own language in its code, and has tables only for the others.
        if request.hasOwnText, string?.isLastResort == true { return nil }
        if string?.isFallback == true, !missingStrings.contains(.untranslated(request.key)) {
            missingStrings.append(.untranslated(request.key))
        }
        return string?.text
    }

    /// Only a file within the project is found, by its name. Hidden files and source code are no app's resources.
    private func resource(named name: String, near site: CodeSite) -> [UInt8]? {
        let project = context.project
        let realRoot = project.fileSystem.resolvingLinks(project.root)
        let file = project.files(named: name, near: folder(of: site)).first { file in
            let real = project.fileSystem.resolvingLinks(file)
            let isHidden = real.components.dropFirst(realRoot.components.count).contains { $0.hasPrefix(".") }
            return real.isInside(realRoot) && !isHidden && real.fileExtension != "swift"
        }
        return file.flatMap { try? project.fileSystem.bytes(of: $0) }
    }
}

/// What UIKit's values answer from.
package final class DeviceScreen: InterpreterService {
    package var traits: () -> Traits = { Traits() }
    package var textSize: () -> TextSize = { .l }
    package var appearance: () -> Appearance = { .light }
    package var direction: () -> Direction = { .leftToRight }

    var locale: () -> String = { "en" }

    package init() {}

    /// Ends the run at any change of a trait, for code that works on something which was made for these.
    package func dependOnEveryTrait() {
        _ = (traits(), textSize(), appearance(), direction(), locale())
    }
}
