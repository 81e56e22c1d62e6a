// Data is a collection of bytes that converts to and from text and Base64.
import Foundation

var data = Data("héllo".utf8)
print(data, data.count, data.first as Any, Array(data.prefix(3)), data[1])
let copy = data
data.append(contentsOf: [33, 33])
data.append(Data([10]))
data[0] = 72
print(String(data: data, encoding: .utf8) as Any, String(decoding: copy, as: UTF8.self), data == copy)
print(copy.base64EncodedString(), Data(base64Encoded: "AQID").map(Array.init) as Any, Data(base64Encoded: "*") == nil)
print(copy.map { String(format: "%02x", $0) }.joined(), String(data: Data([0xFF]), encoding: .utf8) == nil)
print("é".data(using: .utf8)?.count as Any, "é".data(using: .ascii) == nil, Data().isEmpty, Array(Data(count: 2)))
print(data[2...].startIndex, data.subdata(in: 3..<5).startIndex, (copy + copy).count)
