// A decoding error says what was wrong and where, and a property's default does not excuse its key.
import Foundation

struct Team: Decodable {
    enum Level: String, Decodable { case junior, senior }
    struct Member: Decodable {
        let level: Level
        var age = 0
    }
    let members: [Member]
}
func path(_ context: DecodingError.Context) -> [String] {
    context.codingPath.map { $0.intValue.map(String.init) ?? $0.stringValue }
}
let members = [
    #"{"level": "senior", "age": 3}"#, #"{"level": "senior"}"#, #"{"level": "senior", "age": "3"}"#,
    #"{"level": "senior", "age": null}"#, #"{"level": "boss", "age": 3}"#, "{",
]
for member in members {
    do {
        let team = try JSONDecoder().decode(Team.self, from: Data("{\"members\": [\(member)]}".utf8))
        print(team.members[0].level, team.members[0].age)
    } catch DecodingError.keyNotFound(let key, let context) {
        print("missing", key.stringValue, path(context))
    } catch DecodingError.typeMismatch(let type, let context) {
        print("expected", type, path(context))
    } catch DecodingError.valueNotFound(_, let context) {
        print("null", path(context))
    } catch DecodingError.dataCorrupted(let context) {
        print("corrupt", path(context))
    }
}
