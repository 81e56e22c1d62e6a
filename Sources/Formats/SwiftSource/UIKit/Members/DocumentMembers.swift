import StoryboxBridge
import StoryboxEvaluator
import StoryboxInterfaceBuilder
import StoryboxSupport
import StoryboxUIKit

/// Loads xibs and storyboards for code.
enum DocumentMembers: BridgePart {
    static var globals: [NativeMember] {
        [
            NativeMember("func _hasNib(_ name: String) -> Bool") { call in
                guard let name = call.arguments[0].text else { return .bool(false) }
                return .bool(NibLoader(near: call.site.location.file)?.hasNib(named: name) == true)
            },
            NativeMember("func _loadNib(_ name: String, owner: Any?) -> [Any]", body: loadNib),
            NativeMember(
                "func _loadController(from storyboard: String, identifier: String?, creator: Any?) -> UIViewController?"
            ) { call in
                let storyboard = try call.name(0)
                let identifier = try call.arguments[1].unwrapped.map { _ in try call.name(1) }
                let decoder = try call.decoder(
                    for: .controller(storyboard: storyboard, identifier: identifier), named: identifier ?? storyboard)
                return Value(optional: try decoder.controller(madeBy: call.arguments[2].unwrapped))
            },
        ]
    }

    private static func loadNib(_ call: NativeCall) throws -> Value {
        let name = try call.name(0)
        let owner = call.arguments[1].unwrapped.flatMap { $0.object == nil ? nil : $0 }
        let world = call.world
        // The owner of the story's own xib gets the very view that the story shows.
        if let story = world.awaitedDocument, story.archive.file.stem == name, let view = story.firstViewOfNib {
            world.awaitedDocument = nil
            story.load([view], for: owner)
            return try world.values(of: [view], at: call.site)
        }
        let decoder = try call.decoder(for: .nib(name), named: name + ".xib")
        decoder.load(decoder.views.roots, for: owner)
        return try world.values(of: decoder.views.roots, at: call.site)
    }
}

extension NativeCall {
    /// A stand-in for a name would find no document.
    fileprivate func name(_ index: Int) throws -> String {
        guard let name = arguments[index].unwrapped?.text else {
            throw arguments[index].unwrapped?.mismatch(expected: "a name") ?? .trap(.unwrappedNil)
        }
        return name
    }

    @MainActor
    fileprivate func decoder(for request: ArchiveRequest, named name: String) throws -> ArchiveDecoder {
        guard let archive = NibLoader(near: site.location.file)?.archive(for: request) else {
            throw Interruption.unknown(
                UnknownValue(.other(name, reason: "the project has no such document that Storybox can read"), at: site))
        }
        return ArchiveDecoder(archive, in: interpreter, at: site)
    }
}
