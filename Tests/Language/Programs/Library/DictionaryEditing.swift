// A dictionary's subscripts add, change and remove, and its methods return the old value.
var stock = ["tea": 2, "jam": 0]
stock["egg"] = 12
stock["tea"]? += 1
stock["ham"]? += 1
stock["oat", default: 10] -= 1
stock["jam"] = nil
print(stock.sorted { $0.key < $1.key })
print(stock["ham", default: -1], stock.count, stock.keys.contains("ham"))
print(stock.updateValue(5, forKey: "tea") as Any, stock.updateValue(1, forKey: "fig") as Any)
print(stock.removeValue(forKey: "egg") as Any, stock.removeValue(forKey: "egg") as Any)
var nested: [String: [String: [Double]]] = [:]
nested["a", default: [:]]["b", default: []].append(1)
nested["a"]?["b"]?[0] /= 2
print(nested)
let copy = stock
stock.removeAll()
print(stock, stock.isEmpty, copy.keys.sorted(), copy.values.sorted(), copy == ["oat": 9, "fig": 1, "tea": 5])
