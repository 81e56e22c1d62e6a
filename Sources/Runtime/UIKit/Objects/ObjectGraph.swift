/// The UIKit objects of one run of a story. They last as long as the run does.
package final class ObjectGraph {
    /// It rises with each change that can alter the picture.
    package private(set) var revision: Int = 0
    /// An object's key is its place here.
    package private(set) var objects: [ViewObject] = []

    package init() {}

    package func noteChange() { revision += 1 }

    /// - Returns: The object's key.
    func add(_ object: ViewObject) -> Int {
        objects.append(object)
        return objects.count - 1
    }

    /// Frees the objects, which refer to each other.
    package func removeAll() {
        for object in objects { object.dismantle() }
        objects = []
    }
}
