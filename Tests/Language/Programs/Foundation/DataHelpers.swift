// Bytes are built, sliced and written as text.
import Foundation

extension Data {
    var hex: String { map { String(format: "%02hhx", $0) }.joined() }
    init?(hex: String) {
        self.init(capacity: hex.count / 2)
        var index = hex.startIndex
        while index < hex.endIndex {
            let next = hex.index(index, offsetBy: 2)
            guard let byte = UInt8(hex[index..<next], radix: 16) else { return nil }
            append(byte)
            index = next
        }
    }
}
var data = Data(hex: "00ff10")!
data += Data("A".utf8)
data.insert(7, at: 0)
data.removeLast()
print(
    data.hex, Data(hex: "zz") == nil, [UInt8](data), data.reversed().first as Any, data.contains(255),
    data.starts(with: [7]))
print(
    data.reduce(0) { $0 + Int($1) }, data.suffix(2).hex, data[1..<3].count, data.firstIndex(of: 16) as Any,
    data.last as Any)
print(
    String(data: Data(base64Encoded: "aGk=")!, encoding: .utf8)!, String(bytes: [104, 105], encoding: .ascii)!,
    "é".utf8.count)
print(Data("a,b".utf8).split(separator: 44).map { String(decoding: $0, as: UTF8.self) }, Set([data, data]).count)
