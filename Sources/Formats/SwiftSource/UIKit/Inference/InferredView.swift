import StoryboxBridge
import StoryboxEvaluator
import StoryboxInterfaceBuilder
import StoryboxStory
import StoryboxSupport
import StoryboxUIKit

/// Makes the view of a story that nobody has written: a SwiftUI view, a UIKit view or a controller.
@MainActor
package struct InferredView {
    private let type: RuntimeType
    private let interpreter: Interpreter
    private let site: CodeSite
    private let samples: Samples

    package init(of type: RuntimeType, in interpreter: Interpreter, at site: CodeSite, args: ArgReader) {
        self.type = type
        self.interpreter = interpreter
        self.site = site
        samples = Samples(in: interpreter, at: site, args: args)
    }

    private var world: UIKitWorld { interpreter.service() }

    /// - Parameter isPlaced: Whether markup places it, and so decides its size and its bars.
    package func make(isPlaced: Bool) throws -> Value {
        interpreter.service(SampleObjects.self).areSupplied = true
        let value = try viewFromDocument() ?? samples.instance(of: type)
        guard let object = value.object else { return value }
        guard !interpreter.program.type(type, conformsTo: "UIViewController") else {
            try samples.fillMissingProperties(of: object)
            return isPlaced ? value : try interpreter.call("_inNavigation", on: value, at: site)
        }
        try configure(object)
        try samples.fillMissingProperties(of: object)
        object.sparseValues["_namesEmptyViews"] = .bool(true)
        return value
    }

    /// A document connects a class's outlets, and may hold all that it shows.
    private func viewFromDocument() throws -> Value? {
        guard let definition = type.definition, definition.kind == .class,
            let archive = NibLoader(near: site.location.file)?.archive(for: .instance(ofClass: definition.name))
        else { return nil }
        let hasContent = archive.roots.first?.children.isEmpty == false || definition.fields.contains(where: \.isOutlet)
        guard hasContent || interpreter.program.type(type, conformsTo: "UITableViewCell") else { return nil }
        let decoder = ArchiveDecoder(archive, in: interpreter, at: site)
        guard let root = decoder.views.roots.first else { return nil }
        if interpreter.program.type(type, conformsTo: "UIViewController") { return try decoder.controller() }
        decoder.load([root])
        return try world.view(of: root, at: site).value
    }

    private func configure(_ object: ObjectInstance) throws {
        var view = Value.object(object)
        if let method = samples.configuringMethod(of: type) {
            world.attempt("\(type).\(method.name)", at: site) {
                try interpreter.call(method.name, on: view, samples.arguments(for: method), at: site)
            }
        }
        for (name, propertyType) in samples.contentProperties(of: view) {
            world.attempt("\(type).\(name)", at: site) {
                try interpreter.setProperty(name, of: &view, to: samples.value(of: propertyType, named: name), at: site)
            }
        }
        // A label, a button or a standard cell has its text from UIKit's class.
        world.attempt("\(type).text", at: site) {
            guard let name = try interpreter.property("_emptyText", of: view, at: site).unwrapped?.text else { return }
            try interpreter.call("_showSample", on: view, [(nil, samples.value(of: .string, named: name))], at: site)
        }
    }
}
