import Foundation
import StoryboxDesign
import StoryboxPlatform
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
        let comments = try CommentFile(at: folder.path.appending("comments"), name: "comments")
        server = try ChannelServer(
            at: folder.path.appending("channel"), names: ["AAAAada": "Ada", "AAAAgrace": "Grace"],
            moderator: Moderator(file: comments, sharedStories: ["Card/Plain"]), stallLimit: .milliseconds(300))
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

    // MARK: Comments and pointers

    /// Reads until an update satisfies `condition`, and returns all that were read.
    private func updates(of client: inout ChannelClient, until condition: (DiscussionUpdate) -> Bool)
        -> [DiscussionUpdate]
    {
        var all: [DiscussionUpdate] = []
        let hasArrived = eventually {
            _ = client.receive()
            all += client.takeDiscussionUpdates()
            return all.contains(where: condition)
        }
        #expect(hasArrived, "\(all)")
        return all
    }

    private func texts(in update: DiscussionUpdate) -> [String]? {
        if case .threads(let threads) = update { threads.map(\.comment.text) } else { nil }
    }

    @Test func aCommentReachesEverybodyAndALateJoiner() throws {
        var author = try join()
        var other = try join()
        author.submit(CommentRequest(number: 7, change: .comment("Too tight", on: .sample())))
        let seen = updates(of: &author) { $0 == .receipt(CommentReceipt(number: 7, refusal: nil)) }
        #expect(seen.compactMap(texts).last == ["Too tight"])
        _ = updates(of: &other) { texts(in: $0) == ["Too tight"] }
        var late = try join()
        _ = updates(of: &late) { texts(in: $0) == ["Too tight"] }
        #expect(server.readDiscussion().updates.compactMap(texts) == [["Too tight"]])
    }

    @Test func onlyTheFirstHelloNamesAGuest() throws {
        let connection = try Descriptor.connected(to: socket.description)
        let messages: [GuestMessage] = [
            .hello(address: "::1", key: "AAAAada"), .hello(address: "::1", key: "AAAAgrace"),
            .request(CommentRequest(number: 1, change: .comment("Hello", on: .sample()))),
        ]
        connection.send(messages.flatMap { WireFormat.line(for: $0) }[...])
        let file = folder.path.appending("comments")
        #expect(eventually { (try? DiskFiles().text(of: file))?.hasPrefix(#"{"by": "Ada", "#) == true })
        withExtendedLifetime(connection) {}
    }

    @Test func guestsGetCommentsOnlyWhileTheirStoryIsShared() throws {
        let request = CommentRequest(number: 1, change: .comment("Unreleased", on: .sample(in: "Draft")))
        #expect(server.answer(request, from: .host).refusal == nil)
        var guest = try join()
        let seen = updates(of: &guest) { texts(in: $0) != nil }
        #expect(seen.compactMap(texts) == [[]])
        server.share(stories: ["Draft"])
        _ = updates(of: &guest) { texts(in: $0) == ["Unreleased"] }
        server.share(stories: [])
        _ = updates(of: &guest) { texts(in: $0) == [] }
    }

    @Test func aPointerGoesWithItsGuestAndOneOnAHiddenStoryIsNotSent() throws {
        server.showPointer(ViewPointer(owner: .host, view: .sample(in: "Draft")))
        var watcher = try join()
        var pointing: ChannelClient? = try join()
        pointing?.report(isFollowing: true, pointingAt: .sample())
        let pointer = ViewPointer(owner: Participant(number: 2, name: "Guest 2"), view: .sample())
        _ = updates(of: &watcher) { $0 == .pointers([pointer]) }
        pointing = nil
        _ = updates(of: &watcher) { $0 == .pointers([]) }
    }
}
