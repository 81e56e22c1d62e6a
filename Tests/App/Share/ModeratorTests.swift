import StoryboxSupport
import Testing

@testable import StoryboxBrowser
@testable import StoryboxShare

@Suite final class ModeratorTests {
    private let folder: PrivateFolder
    private var moderator: Moderator
    private let start = ContinuousClock.now
    private let host = Participant(number: Participant.hostNumber, name: "host")

    init() throws {
        folder = try PrivateFolder(environment: [:])
        let file = try CommentFile(at: folder.path.appending("comments"), name: "comments")
        moderator = Moderator(file: file, sharedStories: ["Card/Plain"])
    }

    private func guest(_ number: Int) -> Participant { Participant(number: number, cleaning: nil) }

    private func send(
        _ change: CommentRequest.Change = .comment("Hello", on: .sample()), from sender: Participant,
        after seconds: Int = 0
    ) -> CommentRefusal? {
        let request = CommentRequest(number: 1, change: change)
        return moderator.answer(request, from: sender, at: start + .seconds(seconds)).refusal
    }

    @Test func whatIsNotSharedCanBeNeitherReadNorWrittenOn() throws {
        let hidden = CommentRequest.Change.comment("Unreleased", on: .sample(in: "Card/Draft"))
        #expect(send(hidden, from: host) == nil)
        let id = try #require(moderator.file?.log.threads.first).id
        #expect(moderator.threadsForGuests == [])
        #expect(send(hidden, from: guest(1)) == .storyHasGone)
        #expect(send(.reply("Seen", to: id), from: guest(1)) == .threadHasGone)
        #expect(send(.resolve(id), from: guest(1)) == .threadHasGone)
    }

    @Test func aGuestWhoWritesTooFastWaitsWhileOthersGoOn() {
        for second in 0..<RateLimit.mostOfOne { #expect(send(from: guest(1), after: second) == nil) }
        #expect(send(from: guest(1), after: 20) == .tooFast(seconds: 40))
        #expect(send(from: guest(2), after: 20) == nil)
        #expect(send(from: guest(1), after: 60) == nil)
        #expect(send(from: guest(1), after: 60) == .tooFast(seconds: 1))
    }

    @Test func comingBackUnderNewNamesMeetsTheLimitOfAll() {
        for number in 1...RateLimit.mostOfAll { #expect(send(from: guest(number)) == nil) }
        #expect(send(from: guest(99)) == .tooFast(seconds: 60))
        #expect(send(from: host) == nil)
    }

    @Test func withNoFileNothingIsKept() {
        moderator = Moderator(sharedStories: ["Card/Plain"])
        #expect(send(from: guest(1)) == .commentsAreOff)
    }

    @Test(arguments: [
        ("Ada \u{1B}[31m\u{202E}L", "Ada ␛[31mL"), (" ", "Guest 3"),
        (String(repeating: "x", count: 99), String(repeating: "x", count: 40)),
    ])
    func aNameIsShortPlainText(comment: String, name: String) {
        #expect(Participant(number: 3, cleaning: comment).name == name)
    }
}
