#pragma once

#include <memory>
#include <vector>

namespace diorama {

/// Optional values, one at most of each type, copied on write and compared by value. A feature keeps its data
/// on an object, a layer or a scene in one of these, so that the model need not know the feature.
class Parts {
public:
    /// Null if absent. Copies that have not edited it give the same pointer, which makes finding changes
    /// cheap.
    template <class T>
    const T* find() const
    {
        const Part* part = find(kindOf<T>());
        return part ? &static_cast<const Holder<T>*>(part)->value : nullptr;
    }

    /// `T{}` if absent.
    template <class T>
    const T& get() const
    {
        static const T blank{};
        const T* value = find<T>();
        return value ? *value : blank;
    }

    /// Adds it if absent. The reference lasts until this is next copied or changed.
    template <class T>
    T& edit()
    {
        std::shared_ptr<Part>& part = placeFor(kindOf<T>());
        if (!part || part.use_count() > 1)
            part = std::make_shared<Holder<T>>(part ? static_cast<const Holder<T>&>(*part).value : T{});
        return static_cast<Holder<T>&>(*part).value;
    }

    template <class T>
    void remove()
    {
        remove(kindOf<T>());
    }

    bool empty() const { return parts_.empty(); }
    bool operator==(const Parts& other) const;

private:
    using Kind = const void*;

    struct Part {
        explicit Part(Kind ownKind) : kind(ownKind) {}
        virtual ~Part() = default;
        /// `other` is of the same kind.
        virtual bool equals(const Part& other) const = 0;
        Kind kind;
    };

    template <class T>
    struct Holder : Part {
        explicit Holder(T ownValue) : Part(kindOf<T>()), value(std::move(ownValue)) {}
        bool equals(const Part& other) const override
        {
            return value == static_cast<const Holder&>(other).value;
        }
        T value;
    };

    template <class T>
    static Kind kindOf()
    {
        static char tag;
        return &tag;
    }

    const Part* find(Kind kind) const;
    std::shared_ptr<Part>& placeFor(Kind kind);
    void remove(Kind kind);

    std::vector<std::shared_ptr<Part>> parts_;
};

} // namespace diorama
