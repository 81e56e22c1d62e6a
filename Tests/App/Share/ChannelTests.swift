import Foundation
import StoryboxDesign
import StoryboxScene
import StoryboxSupport
import Testing

@testable import StoryboxBrowser
@testable import StoryboxShare

@Suite final class ChannelTests {
    private let folder: PrivateFolder
    private let server: ChannelServer
    private var socket: FilePath { folder.path.appending("channel") }

    init() throws {
        folder = try PrivateFolder(environment: [:])
        server = try ChannelServer(at: folder.path.appending("channel"), stallLimit: .milliseconds(300))
    }

    deinit {
        server.close()
    }

    private func join() throws -> ChannelClient { try #require(ChannelClient(channel: socket, environment: [:])) }

    /// Polls until `condition` holds. The limit only keeps a failure from hanging the run.
    private func eventually(_ condition: () -> Bool) -> Bool {
        let deadline = ContinuousClock.now + .seconds(30)
        while ContinuousClock.now < deadline {
            if condition() { return true }
            Thread.sleep(forTimeInterval: 0.005)
        }
        return false
    }

    private func sceneMessage(depth: Int = 1, text: String = "") -> ServerMessage {
        let root = (1..<depth).reduce(SceneNode(kind: text, path: "0", frame: .zero)) { child, level in
            var parent = SceneNode(kind: "UIView", path: "\(level)", frame: .zero)
            parent.children = [child, SceneNode(kind: "UILabel", path: "\(level)b", frame: .zero)]
            return parent
        }
        let scene = Scene(traits: Traits(), root: root)
        #expect(FlatScene(scene).whole == scene)
        let slide = Presentation.Slide(
            storyID: "A", traits: TraitOverrides(), declaredArgs: [], args: [:], scene: FlatScene(scene), variants: [],
            outlinesEveryView: false, pointedPath: nil, anchorPath: nil, showsPixels: false, pan: .zero)
        return .showing(Presentation(slide: slide))
    }

    @Test func onlyItsOwnerCanOpenTheSocket() throws {
        for (path, mode) in [(socket, 0o600), (folder.path, 0o700)] {
            #expect(try FileManager.default.attributesOfItem(atPath: "\(path)")[.posixPermissions] as? Int == mode)
        }
    }

    @Test func aLateJoinerGetsTheLatestSceneHoweverDeep() throws {
        let deep = sceneMessage(depth: 60)
        server.broadcast(.noPresenter)
        server.broadcast(deep)
        var client = try join()
        #expect(client.waitForAdmission() == nil)
        #expect(client.receive() == deep)
    }

    @Test func aGuestWhoReadsNothingIsDroppedWhileTheOthersGoOn() throws {
        var frozen = try join()
        var responsive = try join()
        #expect(eventually { server.readGuests().count == 2 })
        let large = sceneMessage(text: String(repeating: "x", count: 1 << 20))
        server.broadcast(large)
        #expect(eventually { responsive.receive() == large })
        #expect(eventually { server.readGuests().map(\.name) == ["Guest 2"] })
        #expect(frozen.receive() == .disconnect(.lost))
    }

    @Test func whenAGuestLeavesAFullDemoAnotherCanJoin() throws {
        server.broadcast(.noPresenter)
        var guests = try (0..<ChannelServer.guestLimit).map { _ in try join() }
        var extra = try join()
        #expect(extra.waitForAdmission() == .full)
        guests.removeLast()
        #expect(eventually { server.readGuests().count == guests.count })
        extra = try join()
        #expect(extra.waitForAdmission() == nil)
        withExtendedLifetime(guests) {}
    }
}
