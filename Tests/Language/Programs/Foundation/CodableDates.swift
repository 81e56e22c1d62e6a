// Dates are decoded by a formatter, by a closure and from milliseconds.
import Foundation

struct Event: Codable { let at: Date }
let formatter = DateFormatter()
formatter.dateFormat = "yyyy-MM-dd"
formatter.locale = Locale(identifier: "en_US_POSIX")
formatter.timeZone = TimeZone(secondsFromGMT: 0)
func read(_ json: String, _ strategy: JSONDecoder.DateDecodingStrategy) -> Date? {
    let decoder = JSONDecoder()
    decoder.dateDecodingStrategy = strategy
    return try? decoder.decode(Event.self, from: Data(json.utf8)).at
}
print(
    read(#"{"at": "2020-05-17"}"#, .formatted(formatter)) as Any, read(#"{"at": "soon"}"#, .formatted(formatter)) as Any
)
print(read(#"{"at": 1500}"#, .millisecondsSince1970)?.timeIntervalSince1970 ?? 0, read(#"{"at": 0}"#, .deferredToDate)!)
let days: JSONDecoder.DateDecodingStrategy = .custom { decoder in
    Date(timeIntervalSince1970: try decoder.singleValueContainer().decode(Double.self) * 86_400)
}
print(read(#"{"at": 365}"#, days)!)
let encoder = JSONEncoder()
encoder.dateEncodingStrategy = .iso8601
print(String(decoding: try encoder.encode(Event(at: Date(timeIntervalSince1970: 86_400))), as: UTF8.self))
