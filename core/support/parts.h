#pragma once

#include <algorithm>
#include <memory>
#include <vector>

namespace diorama {

/// Optional values, one at most of each type, copied on write and compared by value. A feature keeps its data
/// on an object, a layer, a scene or a level in one of these, so that their headers need not know the
/// feature.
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
        std::erase_if(parts_, [](const auto& part) { return part->kind == kindOf<T>(); });
    }

    /// Roughly the memory that this holds and `other` does not. A large part has a member of this name too.
    std::size_t bytesApartFrom(const Parts& other) const
    {
        std::size_t bytes = 0;
        for (const std::shared_ptr<Part>& part : parts_) {
            if (const Part* theirs = other.find(part->kind); theirs != part.get())
                bytes += part->bytesApartFrom(theirs);
        }
        return bytes;
    }

    bool empty() const { return parts_.empty(); }
    bool operator==(const Parts& other) const
    {
        return parts_.size() == other.parts_.size() &&
               std::all_of(parts_.begin(), parts_.end(), [&](const auto& part) {
                   const Part* theirs = other.find(part->kind);
                   return theirs && (theirs == part.get() || part->equals(*theirs));
               });
    }

private:
    using Kind = const void*;

    struct Part {
        explicit Part(Kind ownKind) : kind(ownKind) {}
        virtual ~Part() = default;
        /// `other` is of the same kind.
        virtual bool equals(const Part& other) const = 0;
        virtual std::size_t bytesApartFrom(const Part* other) const = 0;
        Kind kind;
    };

    template <class T>
    struct Holder : Part {
        explicit Holder(T ownValue) : Part(kindOf<T>()), value(std::move(ownValue)) {}
        bool equals(const Part& other) const override
        {
            if constexpr (std::equality_comparable<T>)
                return value == static_cast<const Holder&>(other).value;
            return false;
        }
        std::size_t bytesApartFrom([[maybe_unused]] const Part* other) const override
        {
            if constexpr (requires { value.bytesApartFrom(value); })
                return other ? value.bytesApartFrom(static_cast<const Holder*>(other)->value)
                             : value.bytesApartFrom(T{});
            return 2 * sizeof(T);
        }
        T value;
    };

    template <class T>
    static Kind kindOf()
    {
        static char tag;
        return &tag;
    }

    const Part* find(Kind kind) const
    {
        for (const std::shared_ptr<Part>& part : parts_) {
            if (part->kind == kind)
                return part.get();
        }
        return nullptr;
    }

    std::shared_ptr<Part>& placeFor(Kind kind)
    {
        for (std::shared_ptr<Part>& part : parts_) {
            if (part->kind == kind)
                return part;
        }
        return parts_.emplace_back();
    }

    std::vector<std::shared_ptr<Part>> parts_;
};

} // namespace diorama
