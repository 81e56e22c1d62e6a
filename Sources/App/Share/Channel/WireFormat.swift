import FoundationEssentials

/// How messages cross the channel: each is one line of JSON. Numbers that JSON lacks, such as infinity, are strings.
enum WireFormat {
    /// The message with its line break.
    static func line(for message: some Encodable) -> [UInt8] {
        let encoder = JSONEncoder()
        encoder.nonConformingFloatEncodingStrategy = .convertToString(
            positiveInfinity: "inf", negativeInfinity: "-inf", nan: "nan")
        let json = (try? encoder.encode(message)) ?? Data()
        return Array(json) + [UInt8(ascii: "\n")]
    }

    /// The sharer's messages in some lines. Decoding a scene is slow, so one that a later one replaces is left out.
    static func serverMessages(in lines: [ArraySlice<UInt8>]) -> [ServerMessage] {
        func isScene(_ line: ArraySlice<UInt8>) -> Bool { line.starts(with: #"{"showing""#.utf8) }
        let lastScene = lines.lastIndex(where: isScene)
        let wanted = lines.indices.filter { $0 == lastScene || !isScene(lines[$0]) }
        return wanted.compactMap { message(ServerMessage.self, in: lines[$0]) }
    }

    /// Nil if the line is malformed.
    static func message<Message: Decodable>(_: Message.Type, in line: ArraySlice<UInt8>) -> Message? {
        let decoder = JSONDecoder()
        decoder.nonConformingFloatDecodingStrategy = .convertFromString(
            positiveInfinity: "inf", negativeInfinity: "-inf", nan: "nan")
        return try? decoder.decode(Message.self, from: Data(line))
    }
}
