import Testing

@testable import StoryboxShare

struct WireFormatTests {
    @Test(arguments: [
        (ServerMessage.noPresenter, #"{"noPresenter":{}}"#), (.disconnect(.full), #"{"farewell":{"_0":"full"}}"#),
    ])
    func aMessageIsOneLineOfJSON(message: ServerMessage, json: String) {
        #expect(WireFormat.line(for: message) == Array("\(json)\n".utf8))
        #expect(WireFormat.serverMessages(in: [ArraySlice(json.utf8)]) == [message])
    }
}
