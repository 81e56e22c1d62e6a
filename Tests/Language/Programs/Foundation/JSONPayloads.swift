// Untyped JSON is written, and read back through casts.
import Foundation

let payload: [String: Any] = ["n": 1, "items": [["id": 2.5]], "none": NSNull()]
let data = try JSONSerialization.data(withJSONObject: payload, options: [.prettyPrinted, .sortedKeys])
print(String(data: data, encoding: .utf8)!)
if let root = try JSONSerialization.jsonObject(with: data, options: []) as? [String: Any],
    let items = root["items"] as? [[String: Any]]
{
    print(
        items[0]["id"] as? Double ?? 0, root["n"] as? Double ?? 0, root["n"] ?? "",
        (root["n"] as? NSNumber)?.intValue ?? 0, JSONSerialization.isValidJSONObject(root))
}
