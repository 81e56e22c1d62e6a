// JSONSerialization gives untyped values, which casts take apart.
import Foundation

let json = #"{"name": "Al", "age": 30, "ratio": 0.5, "tags": ["a", "b"], "home": {"zip": null}, "ok": true}"#
guard let object = try JSONSerialization.jsonObject(with: Data(json.utf8)) as? [String: Any] else {
    fatalError("The text is an object.")
}
print(object.keys.sorted())
print(object["name"] as? String ?? "", object["age"] as? Int ?? 0, object["ratio"] as? Double ?? 0)
print(object["tags"] as? [String] ?? [], object["ok"] as? Bool ?? false, object["name"] as? Int ?? -1)
print((object["home"] as? [String: Any])?["zip"] is NSNull)
let reply: [String: Any] = ["ids": [1, 2], "done": false, "note": "x"]
let data = try JSONSerialization.data(withJSONObject: reply, options: .sortedKeys)
print(String(decoding: data, as: UTF8.self))
